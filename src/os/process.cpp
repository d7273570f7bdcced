#include "os/process.hpp"

#include <algorithm>
#include <array>
#include <list>
#include <utility>

#include "os/folders.hpp"
#include "os/libuv.hpp"
#include "os/streams.hpp"

namespace keypad::os {
namespace {

/// How often a run's time and output are looked at: seldom enough for a quick run's never to be.
constexpr std::uint64_t glance_milliseconds = 20;

/// How long the output may stay open after the program's end, if a descendant has escaped with it.
constexpr Seconds last_output{0.2};

/// This process's copy of a file that a child is to inherit.
struct Inherited {
  uv_file file = -1;

  uv_stdio_container_t stream() const {
    return {file < 0 ? UV_IGNORE : UV_INHERIT_FD, {.fd = file}};
  }
  ~Inherited() {
    if (file >= 0) close(Descriptor{file});
  }
};

/// Collects what a program writes to one stream.
class Capture {
 public:
  Capture(uv_loop_t& loop, std::string& text) : text_(text) { uv_pipe_init(&loop, &pipe_, 0); }

  /// A true pipe, since a program cannot open libuv's usual sockets as /dev/stdout.
  void listen_to(Inherited& write_end) {
    std::array<uv_file, 2> ends{};
    checked(uv_pipe(ends.data(), UV_NONBLOCK_PIPE, 0));
    write_end.file = ends[1];
    checked(uv_pipe_open(&pipe_, ends[0]));
    checked(uv_read_start(reinterpret_cast<uv_stream_t*>(&pipe_), lend_buffer, take));
  }

  bool is_open() const { return is_open_; }
  bool is_flooded() const { return text_.size() > Result::most_bytes; }

 private:
  static void lend_buffer(uv_handle_t* pipe, std::size_t /*wanted*/, uv_buf_t* buffer) {
    auto& bytes = static_cast<Capture*>(pipe->data)->buffer_;
    *buffer = uv_buf_init(bytes.data(), sizeof bytes);
  }

  static void take(uv_stream_t* pipe, ssize_t count, const uv_buf_t* buffer) {
    Capture& self = *static_cast<Capture*>(pipe->data);
    if (count > 0) self.text_.append(buffer->base, static_cast<std::size_t>(count));
    self.is_open_ = count >= 0 && !self.is_flooded();
    if (!self.is_open_) uv_read_stop(pipe);
  }

  std::string& text_;
  std::array<char, 16384> buffer_;
  bool is_open_ = true;
  Handle<uv_pipe_t> pipe_{this};
};

std::vector<char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  for (std::size_t i = 0; i < texts.size(); ++i) pointers[i] = const_cast<char*>(texts[i].c_str());
  return pointers;
}

struct Child {
  Result run;
  bool has_ended = false;
  Handle<uv_process_t> process{this};

  void start(uv_loop_t& loop, const Launch& launch, unsigned flags, Capture& output,
             Capture& errors) {
    std::array<Inherited, 3> files;
    if (!launch.input.empty())
      files[0].file = static_cast<uv_file>(open_to_read(launch.input.string()));
    output.listen_to(files[1]);
    errors.listen_to(files[2]);
    std::array streams{files[0].stream(), files[1].stream(), files[2].stream()};

    const std::string folder = launch.folder.string();
    std::vector<char*> variable_list = pointers_to(launch.environment);
    std::vector<char*> argument_list = pointers_to(launch.command);

    uv_process_options_t options{};
    options.exit_cb = note_end;
    options.file = argument_list.front();
    options.args = argument_list.data();
    options.env = variable_list.data();
    options.cwd = folder.c_str();
    options.flags = flags;
    options.stdio_count = static_cast<int>(streams.size());
    options.stdio = streams.data();
    checked(uv_spawn(&loop, &process, &options));
  }

  static void note_end(uv_process_t* process, std::int64_t status, int signal) {
    Child& self = *static_cast<Child*>(process->data);
    self.has_ended = true;
    self.run.end = signal != 0 ? Result::End::signalled : Result::End::exited;
    self.run.status = signal != 0 ? signal : status;
  }
};

}  // namespace

struct Supervisor::Loop {
  BareLoop events;
  unsigned launch_flags = hold_descendants();
  std::optional<Signal> caught;
  std::list<Handle<uv_signal_t>> signals;
};

Supervisor::Supervisor() : loop_(std::make_unique<Loop>()) {
  const auto note = [](uv_signal_t* self, int signal) {
    static_cast<Loop*>(self->data)->caught = Signal{signal};
  };
  for (const int signal : ending_signals()) {
    uv_signal_t& handle = loop_->signals.emplace_back(loop_.get());
    uv_signal_init(&loop_->events, &handle);
    (is_fault(signal) ? uv_signal_start_oneshot : uv_signal_start)(&handle, note, signal);
  }
}

Supervisor::~Supervisor() = default;

void Supervisor::throw_if_interrupted() {
  uv_run(&loop_->events, UV_RUN_NOWAIT);
  if (loop_->caught) throw Interrupted{*loop_->caught};
}

Result Supervisor::run(Launch launch) {
  Child child;
  Capture output(loop_->events, child.run.output);
  Capture errors(loop_->events, child.run.errors);
  const auto is_flooded = [&] { return output.is_flooded() || errors.is_flooded(); };

  const auto start = std::chrono::steady_clock::now();
  const auto elapsed = [&] { return Seconds(std::chrono::steady_clock::now() - start); };
  const unsigned flags = loop_->launch_flags | adapt(launch);
  child.start(loop_->events, launch, flags, output, errors);
  const auto is_over = [&] { return child.has_ended || loop_->caught || is_flooded(); };

  Handle<uv_timer_t> glances(&child);
  uv_timer_init(&loop_->events, &glances);
  uv_update_time(&loop_->events);
  uv_timer_start(&glances, [](uv_timer_t*) {}, glance_milliseconds, glance_milliseconds);
  Seconds timeout = launch.timeout;
  Seconds next_look = std::chrono::milliseconds(glance_milliseconds);
  for (std::size_t seen = 0; !is_over() && elapsed() < timeout;) {
    uv_run(&loop_->events, UV_RUN_ONCE);
    const std::size_t size = child.run.output.size() + child.run.errors.size();
    if (!launch.patience || elapsed() < next_look || std::exchange(seen, size) == size) continue;
    child.run.time = elapsed();
    timeout = launch.patience(child.run).value_or(timeout);
    next_look = elapsed() + 10 * (elapsed() - child.run.time);
  }
  const bool in_time = is_over();
  child.run.time = in_time ? elapsed() : timeout;
  child.run.was_cut_short = !in_time && timeout < launch.timeout;

  if (!child.has_ended) end_tree(child.process.pid, false);
  while (!child.has_ended) uv_run(&loop_->events, UV_RUN_ONCE);
  end_tree(child.process.pid, true);
  const Seconds deadline = elapsed() + last_output;
  while ((output.is_open() || errors.is_open()) && elapsed() < deadline)
    uv_run(&loop_->events, UV_RUN_ONCE);
  throw_if_interrupted();

  if (!in_time) child.run.end = Result::End::timed_out;
  if (is_flooded()) child.run.end = Result::End::flooded;
  return std::move(child.run);
}

std::vector<std::string> environment_lines() {
  uv_env_item_t* items = nullptr;
  int count = 0;
  checked(uv_os_environ(&items, &count));
  std::vector<std::string> lines;
  for (const uv_env_item_t& item : std::span(items, static_cast<std::size_t>(count)))
    lines.push_back(std::string(item.name) + '=' + item.value);
  uv_os_free_environ(items, count);
  return lines;
}

std::vector<std::filesystem::path> search_path(std::string_view list) {
  std::vector<std::filesystem::path> folders;
  for (std::size_t start = 0, end = 0; start <= list.size(); start = end + 1) {
    end = std::min(list.find(list_separator(), start), list.size());
    folders.push_back(path_of(list.substr(start, end - start)));
  }
  return folders;
}

}  // namespace keypad::os
