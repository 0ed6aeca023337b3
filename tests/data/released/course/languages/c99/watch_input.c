// Part of the sanitized build: stops a program that keeps on reading after its input has ended, and says where.
#include <sanitizer/common_interface_defs.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

static void note_read(void) {
    static int reads_past_the_end;
    if (feof(stdin) && ++reads_past_the_end == 10000) {
        fputs("\njudge: read past the end of the input\n", stderr);
        __sanitizer_print_stack_trace();
        _exit(1);
    }
}

int __wrap___isoc99_scanf(const char* format, ...) {
    note_read();
    va_list arguments;
    va_start(arguments, format);
    const int count = vscanf(format, arguments);
    va_end(arguments);
    return count;
}

int __wrap___isoc23_scanf(const char* format, ...) __attribute__((alias("__wrap___isoc99_scanf")));

int __wrap_getchar(void) {
    note_read();
    return getc(stdin);
}

char* __real_fgets(char* line, int size, FILE* stream);

char* __wrap_fgets(char* line, int size, FILE* stream) {
    if (stream == stdin) {
        note_read();
    }
    return __real_fgets(line, size, stream);
}
