/* Linked into a C or C++ program. At a crash it saves what was printed, which would be lost,
   and says if the input had run out, or the stack is full of calls. The crash then takes its course. */

#include <stdio.h>

#ifdef _WIN32

__attribute__((constructor)) static void prepare(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
}

#else

#include <signal.h>
#include <stdint.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <execinfo.h>
#endif

/* A fault this near to the end of the stack is taken to be at its end. */
#define NEAR (1 << 20)
/* One huge array fills the stack too, but with few frames. */
#define MANY_FRAMES 200

static char spare_stack[1 << 17];
static uintptr_t end_of_stack;

static int has_many_frames(void) {
#ifdef __GLIBC__
    void *frames[MANY_FRAMES];
    return backtrace(frames, MANY_FRAMES) == MANY_FRAMES;
#else
    return 1;
#endif
}

static void at_crash(int number, siginfo_t *fault, void *context) {
    (void)context;
    fflush(stdout);
    if (feof(stdin)) {
        fputs("\n  after the end of its input\n", stderr);
    }
    uintptr_t address = (uintptr_t)fault->si_addr;
    int is_at_the_end = address + NEAR > end_of_stack && address < end_of_stack + NEAR;
    if ((number == SIGSEGV || number == SIGBUS) && is_at_the_end && has_many_frames()) {
        fputs("\nstack overflow\n", stderr);
    }
    raise(number);
}

__attribute__((constructor)) static void prepare(void) {
    struct rlimit size;
    getrlimit(RLIMIT_STACK, &size);
    end_of_stack = (uintptr_t)&size - size.rlim_cur;
    /* The first use loads a library, which is not safe at a crash. */
    has_many_frames();

    stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    sigaltstack(&stack, NULL);
    struct sigaction action = {.sa_sigaction = at_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND};
    int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t index = 0; index < sizeof crashes / sizeof *crashes; index++) {
        sigaction(crashes[index], &action, NULL);
    }
}

#endif
