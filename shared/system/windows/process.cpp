#include "shared/system/process.hpp"

#include <dxgi.h>
#include <fcntl.h>
#include <io.h>
#include <timeapi.h>
#include <wrl/client.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>

#include "shared/core/result.hpp"
#include "shared/system/windows/win32.hpp"

namespace wingmate {
namespace {

std::atomic<StopRequest> latest_stop_request = StopRequest::None;

bool is_open(std::FILE* stream) { return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) > 0; }

/// The game has no console of its own, so it borrows its parent's for each stream that was not redirected.
void borrow_console() {
  if (AttachConsole(ATTACH_PARENT_PROCESS) == FALSE) return;
  if (!is_open(stdin)) std::freopen("CONIN$", "r", stdin);
  if (!is_open(stdout)) std::freopen("CONOUT$", "w", stdout);
  if (!is_open(stderr)) std::freopen("CONOUT$", "w", stderr);
}

/// Output is the same bytes as on Linux. The code page belongs to the terminal, which gets its own back.
void write_utf8() {
  for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  static const UINT usual = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8) != FALSE) std::atexit([] { SetConsoleOutputCP(usual); });
}

/// Waits otherwise end on a beat of 15.6 ms. Windows 11 also slows a program with no visible window, unless
/// told.
void ask_for_fine_timers() {
  constexpr ULONG kIgnoreTimerResolution = 4;
  timeBeginPeriod(1);
  PROCESS_POWER_THROTTLING_STATE never{.Version = PROCESS_POWER_THROTTLING_CURRENT_VERSION,
                                       .ControlMask = kIgnoreTimerResolution};
  SetProcessInformation(GetCurrentProcess(), ProcessPowerThrottling, &never, sizeof never);
}

/// Runs on a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
  const bool gentle = event == CTRL_BREAK_EVENT && latest_stop_request == StopRequest::None;
  latest_stop_request = gentle ? StopRequest::Gentle : StopRequest::AtOnce;
  // When the console closes, Windows ends the process as soon as this returns, or else after five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

/// Without a GPU, Wine lists a card that has no maker, although its Direct3D then claims a real one.
bool is_display_made_up() {
  DISPLAY_DEVICEW card{.cb = sizeof card};
  return EnumDisplayDevicesW(nullptr, 0, &card, 0) != FALSE &&
         std::wstring_view(card.DeviceID).starts_with(L"PCI\\VEN_0000");
}

Handle make_timer() {
  constexpr DWORD kHighResolution = 2;
  return owned(CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS));
}

}  // namespace

void prepare_process() {
  borrow_console();
  write_utf8();
  ask_for_fine_timers();
}

void catch_stop_signals() {
  prepare_process();
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

StopRequest stop_request() { return latest_stop_request; }

bool has_standard_error() { return is_open(stderr); }

void sleep_until(Time time) {
  const Handle timer = make_timer();
  for (Time now = Clock::now(); now < time; now = Clock::now()) {
    // A negative time counts from now.
    const LARGE_INTEGER due{.QuadPart = -std::chrono::ceil<FileTicks>(time - now).count()};
    if (SetWaitableTimer(timer.get(), &due, 0, nullptr, nullptr, FALSE) == FALSE) Sleep(1);
    WaitForSingleObject(timer.get(), INFINITE);
  }
}

/// Windows has no such limit.
void allow_many_sockets() {}

Seconds cpu_time() {
  FILETIME unused{};
  FILETIME kernel{};
  FILETIME user{};
  GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
  return ticks_of(kernel) + ticks_of(user);
}

std::string today() {
  SYSTEMTIME now{};
  GetLocalTime(&now);
  return fmt::format("{:04}-{:02}-{:02}", now.wYear, now.wMonth, now.wDay);
}

bool has_graphics_device() {
  if (is_display_made_up()) return false;
  constexpr UINT kMicrosoft = 0x1414;  // Its adapters draw in software.
  Microsoft::WRL::ComPtr<IDXGIFactory1> factory;
  Microsoft::WRL::ComPtr<IDXGIAdapter1> adapter;
  DXGI_ADAPTER_DESC1 first{};
  return SUCCEEDED(CreateDXGIFactory1(IID_PPV_ARGS(factory.GetAddressOf()))) &&
         SUCCEEDED(factory->EnumAdapters1(0, adapter.GetAddressOf())) &&
         SUCCEEDED(adapter->GetDesc1(&first)) && first.VendorId != kMicrosoft;
}

}  // namespace wingmate
