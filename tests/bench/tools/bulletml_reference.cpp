// Runs a BulletML file on Debian's libbulletml under the conventions of docs/patterns.md: the
// answer key for `wingmate-tool trace` and the peer for `wingmate-tool bench`.
//
//   g++ -O2 -std=c++20 -w bulletml_reference.cpp -lbulletml -o bulletml_reference
//   bulletml_reference trace FILE [--ticks N] [--every N] [--rank R] [--rand R]
//   bulletml_reference bench FILE [--ticks N] [--emitters N] [--rank R]
#include <bulletml/bulletmlparser.h>
// The next header needs the one above.
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <map>
#include <memory>
#include <numbers>
#include <random>
#include <string>
#include <vector>

namespace {

constexpr double kWidth = 480, kHeight = 640, kMargin = 32;
constexpr double kEmitterX = 240, kEmitterY = 160, kTargetX = 251.25, kTargetY = 553.75;
constexpr double kHitRadius = 5, kRadians = std::numbers::pi / 180;
constexpr std::size_t kTraceLimit = 50'000;

struct Script;

struct Bullet {
  double x, y, direction, speed;
  double vx = 0, vy = 0, ax = 0, ay = 0;
  bool turned = true, vanished = false;
  std::unique_ptr<Script> script;
};

struct Field {
  std::vector<Bullet> emitters, bullets, born;
  int tick = 0;
  double rank = 0.5, fixed_rand = -1;
  std::minstd_rand random;
  long near_target = 0;
};

struct Script final : BulletMLRunner {
  Field& field;
  Bullet* self = nullptr;

  template <class Source>
  Script(Source* source, Field& field) : BulletMLRunner(source), field(field) {}

  double getBulletDirection() override { return self->direction; }
  double getAimDirection() override { return std::atan2(kTargetX - self->x, self->y - kTargetY) / kRadians; }
  double getBulletSpeed() override { return self->speed; }
  double getBulletSpeedX() override { return self->ax; }
  double getBulletSpeedY() override { return self->ay; }
  double getDefaultSpeed() override { return 1; }
  double getRank() override { return field.rank; }
  double getRand() override {
    return field.fixed_rand >= 0 ? field.fixed_rand : field.random() / 2147483647.0;
  }
  int getTurn() override { return field.tick; }
  void createSimpleBullet(double direction, double speed) override {
    field.born.push_back({self->x, self->y, direction, speed});
  }
  void createBullet(BulletMLState* state, double direction, double speed) override {
    createSimpleBullet(direction, speed);
    field.born.back().script = std::make_unique<Script>(state, field);
  }
  void doVanish() override { self->vanished = true; }
  void doChangeDirection(double direction) override {
    self->direction = direction;
    self->turned = true;
  }
  void doChangeSpeed(double speed) override {
    self->speed = speed;
    self->turned = true;
  }
  void doAccelX(double ax) override { self->ax = ax; }
  void doAccelY(double ay) override { self->ay = ay; }
};

void run_script(Bullet& bullet) {
  if (!bullet.script) return;
  bullet.script->self = &bullet;
  bullet.script->run();
}

void move(Bullet& bullet) {
  if (bullet.turned) {
    bullet.vx = bullet.speed * std::sin(bullet.direction * kRadians);
    bullet.vy = -bullet.speed * std::cos(bullet.direction * kRadians);
    bullet.turned = false;
  }
  bullet.x += bullet.vx + bullet.ax;
  bullet.y += bullet.vy + bullet.ay;
}

bool gone(const Bullet& bullet) {
  return bullet.vanished || !(bullet.x >= -kMargin && bullet.x <= kWidth + kMargin && bullet.y >= -kMargin &&
                              bullet.y <= kHeight + kMargin);
}

void step(Field& field) {
  for (Bullet& emitter : field.emitters) {
    run_script(emitter);
    move(emitter);
  }
  std::erase_if(field.emitters, [](const Bullet& emitter) { return emitter.vanished; });
  for (Bullet& bullet : field.bullets) {
    run_script(bullet);
    if (bullet.script && bullet.script->isEnd()) bullet.script.reset();
  }
  for (Bullet& bullet : field.born) field.bullets.push_back(std::move(bullet));
  field.born.clear();
  for (std::size_t i = 0; i < field.bullets.size();) {
    Bullet& bullet = field.bullets[i];
    move(bullet);
    if (gone(bullet)) {
      bullet = std::move(field.bullets.back());
      field.bullets.pop_back();
      continue;
    }
    const double dx = bullet.x - kTargetX, dy = bullet.y - kTargetY;
    field.near_target += dx * dx + dy * dy < kHitRadius * kHitRadius;
    ++i;
  }
  ++field.tick;
}

void trace(Field& field, int ticks, int every) {
  while (field.tick < ticks && field.bullets.size() < kTraceLimit) {
    step(field);
    if (field.tick % every != 0) continue;
    std::printf("{\"tick\":%d,\"bullets\":[", field.tick);
    const char* comma = "";
    for (const Bullet& bullet : field.bullets) {
      std::printf("%s[%.3f,%.3f]", comma, bullet.x, bullet.y);
      comma = ",";
    }
    std::puts("]}");
  }
}

void bench(Field& field, int ticks) {
  long bullet_ticks = 0;
  const std::clock_t start = std::clock();
  while (field.tick < ticks) {
    step(field);
    bullet_ticks += static_cast<long>(field.bullets.size());
  }
  std::printf("{\"bullet_ticks\":%ld,\"near_target\":%ld,\"cpu_seconds\":%.6f}\n", bullet_ticks,
              field.near_target, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

}  // namespace

int main(int argc, char** argv) {
  std::map<std::string, double> options{
      {"--ticks", 600}, {"--every", 30}, {"--rank", 0.5}, {"--rand", -1}, {"--emitters", 1}};
  if (argc < 3 || argc % 2 == 0) {
    std::fputs("usage: bulletml_reference trace|bench FILE [--OPTION VALUE]...\n", stderr);
    return 2;
  }
  for (int i = 3; i < argc; i += 2) options.at(argv[i]) = std::stod(argv[i + 1]);

  BulletMLParserTinyXML parser{argv[2]};
  parser.build();
  Field field{.rank = options["--rank"], .fixed_rand = options["--rand"]};
  for (int i = 0; i < options["--emitters"]; ++i) {
    field.emitters.push_back({kEmitterX, kEmitterY, 180, 0});
    field.emitters.back().script = std::make_unique<Script>(&parser, field);
  }
  const int ticks = static_cast<int>(options["--ticks"]);
  if (std::string(argv[1]) == "bench") {
    bench(field, ticks);
  } else {
    trace(field, ticks, static_cast<int>(options["--every"]));
  }
}
