// Runs every `console` block in the README and docs/, and compares what it prints.
#include <sstream>

#include "support/testing.hpp"

namespace fs = std::filesystem;

namespace {

struct Transcript {
  std::string command;
  std::string shown;
};

std::vector<Transcript> transcripts_in(const fs::path& page) {
  std::vector<Transcript> transcripts;
  std::istringstream text(support::read_file(page));
  bool inside = false;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      transcripts.push_back({line.substr(2), ""});
    } else if (inside) {
      transcripts.back().shown += line + '\n';
    }
  }
  return transcripts;
}

/// Without carriage returns, and without the progress line of a run that happened to be slow.
std::string as_finally_seen(std::string screen) {
  const std::string clear_line = "\r\x1b[K";
  for (std::size_t at = 0; (at = screen.find(clear_line)) != std::string::npos;) {
    const std::size_t line_start = screen.rfind('\n', at) + 1;
    screen.erase(line_start, at + clear_line.size() - line_start);
  }
  std::erase(screen, '\r');
  return screen;
}

}  // namespace

TEST_CASE("the commands in the docs print what the docs show") {
  std::vector<fs::path> pages(fs::directory_iterator(KEYPAD_SOURCE_DIR "/docs"), {});
  pages.emplace_back(KEYPAD_SOURCE_DIR "/README.md");
  std::size_t commands = 0;
  for (const fs::path& page : pages) {
    const support::Sandbox sandbox;
    for (const Transcript& transcript : transcripts_in(page)) {
      // On a terminal, as the reader will run them.
      std::string screen = sandbox.run_on_terminal("export NO_COLOR=1\n" + transcript.command).out;
      screen = as_finally_seen(screen);
      CAPTURE(page, transcript.command);
      CHECK(screen == transcript.shown);
      ++commands;
    }
  }
  CHECK(commands >= 15);
}

TEST_CASE("the docs show the consumer that CI builds") {
  const std::string guide = support::read_file(KEYPAD_SOURCE_DIR "/docs/library.md");
  CHECK_THAT(guide, has("```cpp\n" +
                        support::read_file(KEYPAD_SOURCE_DIR "/tests/consumer/main.cpp") + "```"));
}
