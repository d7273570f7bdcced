// Runs a command, and prints its peak memory in KiB on standard error. A child inherits its
// parent's peak, so the parent has to be as small as this.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  if (fork() == 0) {
    execvp(argv[1], argv + 1);
    _exit(127);
  }
  int status = 0;
  struct rusage usage;
  wait3(&status, 0, &usage);
  fprintf(stderr, "%ld\n", usage.ru_maxrss);
  return status != 0;
}
