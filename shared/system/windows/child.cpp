#include "shared/system/child.hpp"

#include <array>
#include <tuple>

#include "shared/system/windows/win32.hpp"

namespace wingmate {
namespace {

std::wstring widened(const std::string& text) { return std::filesystem::path(text).wstring(); }

/// A program gets one line, and splits it by the C library's rules: backslashes escape only before a quote.
std::wstring command_line(const std::vector<std::string>& words) {
  std::string line;
  for (const std::string& word : words) {
    line += line.empty() ? "\"" : " \"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
      if (letter == '"') line.append(backslashes + 1, '\\');
      backslashes = letter == '\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, '\\') += '"';
  }
  return widened(line);
}

/// Empty if there is none. Left to itself, Windows would look in the current folder first.
std::wstring find_program(const std::string& name) {
  std::wstring folders(UNICODE_STRING_MAX_CHARS, L'\0');
  folders.resize(GetEnvironmentVariableW(L"PATH", folders.data(), folders.size()));
  folders.insert(0, own_program().parent_path().wstring() + L';');
  std::wstring found(UNICODE_STRING_MAX_CHARS, L'\0');
  found.resize(
      SearchPathW(folders.c_str(), widened(name).c_str(), L".exe", found.size(), found.data(), nullptr));
  return found;
}

bool open_pipe(Handle& reading, Handle& writing) {
  constexpr DWORD kBufferBytes = 1 << 20;
  std::array<HANDLE, 2> ends{};
  if (CreatePipe(&ends[0], &ends[1], nullptr, kBufferBytes) == FALSE) return false;
  reading.reset(ends[0]);
  writing.reset(ends[1]);
  return true;
}

/// The child inherits these two handles and no others.
std::error_code spawn(Handle& process, const std::vector<std::string>& words, std::array<HANDLE, 2> pipes,
                      DWORD flags) {
  const std::wstring program = find_program(words.front());
  if (program.empty()) return std::make_error_code(std::errc::no_such_file_or_directory);
  for (HANDLE pipe : pipes) SetHandleInformation(pipe, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<std::byte> attributes(size);
  STARTUPINFOEXW startup{{.cb = sizeof startup,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = pipes[0],
                          .hStdOutput = pipes[1],
                          .hStdError = pipes[1]},
                         reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  if (InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) == FALSE) return last_error();
  PROCESS_INFORMATION made{};
  const bool started =
      UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, pipes.data(),
                                sizeof pipes, nullptr, nullptr) != FALSE &&
      CreateProcessW(program.c_str(), command_line(words).data(), nullptr, nullptr, TRUE,
                     flags | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                     &startup.StartupInfo, &made) != FALSE;
  const std::error_code error = started ? std::error_code() : last_error();
  DeleteProcThreadAttributeList(startup.lpAttributeList);
  const Handle thread(made.hThread);
  process.reset(made.hProcess);
  return error;
}

}  // namespace

std::filesystem::path own_program() {
  std::wstring program(UNICODE_STRING_MAX_CHARS, L'\0');
  program.resize(GetModuleFileNameW(nullptr, program.data(), program.size()));
  return program;
}

struct Child::State {
  Handle input;
  Handle output;
  Handle process;
};

Result<Child> Child::start(const std::vector<std::string>& words, Priority priority) {
  auto state = std::make_unique<State>();
  Handle its_input;
  Handle its_output;
  const std::error_code error = open_pipe(its_input, state->input) && open_pipe(state->output, its_output)
                                    ? spawn(state->process, words, {its_input.get(), its_output.get()},
                                            priority == Priority::Low ? BELOW_NORMAL_PRIORITY_CLASS : 0)
                                    : last_error();
  if (error) return fail("cannot start {}: {}", words.front(), error.message());
  return Child(std::move(state));
}

Child::Child(std::unique_ptr<State> state) : state_(std::move(state)) {}
Child::Child(Child&&) noexcept = default;

Child::~Child() {
  if (state_) kill();
}

bool Child::write(std::span<const std::byte> bytes) {
  DWORD taken = 0;
  return WriteFile(state_->input.get(), bytes.data(), bytes.size(), &taken, nullptr) != FALSE;
}

std::string Child::read() {
  std::array<char, 1024> part{};
  DWORD size = 0;
  // A write of no bytes wakes a reader too.
  while (size == 0) {
    if (ReadFile(state_->output.get(), part.data(), part.size(), &size, nullptr) == FALSE) return {};
  }
  return {part.data(), size};
}

Result<> Child::wait() {
  state_->input.reset();
  WaitForSingleObject(state_->process.get(), INFINITE);
  DWORD status = 1;
  GetExitCodeProcess(state_->process.get(), &status);
  return status == 0 ? Result<>{} : fail("it ended with status {}", status);
}

void Child::kill() {
  TerminateProcess(state_->process.get(), 1);
  std::ignore = wait();
}

}  // namespace wingmate
