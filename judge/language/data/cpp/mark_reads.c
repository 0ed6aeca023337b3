// Loaded into a C or C++ program whose prompts do not count. It prints a mark each time that the program reads its
// standard input, so that the judge can tell the prompts from the answers.
#define _GNU_SOURCE
#include <ctype.h>
#include <dlfcn.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// These are null in a C program.
extern char cin __asm__("_ZSt3cin") __attribute__((weak));
extern char cout __asm__("_ZSt4cout") __attribute__((weak));
void flush_stream(void* stream) __asm__("_ZNSo5flushEv") __attribute__((weak));

static const char* mark;
static long marks_left;
static bool is_inside_word;

__attribute__((constructor)) static void take_settings(void) {
    mark = getenv("JUDGE_READ_MARK");
    marks_left = mark != NULL ? atol(getenv("JUDGE_MOST_MARKS")) : 0;
    unsetenv("LD_PRELOAD");
}

static void mark_read(bool reads_input) {
    if (!reads_input || marks_left <= 0) {
        return;
    }
    --marks_left;
    is_inside_word = false;
    // A stream that has not been constructed yet is all zeros.
    if (&cout != NULL && *(void**)&cout != NULL) {
        flush_stream(&cout);
    }
    fflush(stdout);
    if (write(STDOUT_FILENO, mark, strlen(mark)) < 0) {
        marks_left = 0;
    }
}

// Defines the library's function `name` anew, to mark the read and then call the original.
#define MARKED(type, name, parameters, arguments, reads_input)                                                         \
    type marked_##name parameters __asm__(#name);                                                                      \
    type marked_##name parameters {                                                                                    \
        static type(*original) parameters;                                                                             \
        original = original != NULL ? original : dlsym(RTLD_NEXT, #name);                                              \
        mark_read(reads_input);                                                                                        \
        return original arguments;                                                                                     \
    }

// Each version of C has a scanf of its own.
#define MARKED_SCANF(version)                                                                                          \
    MARKED(int, version##vfscanf, (FILE * file, const char* format, va_list rest), (file, format, rest),               \
           file == stdin)                                                                                              \
    int marked_##version##fscanf(FILE* file, const char* format, ...) __asm__(#version "fscanf");                      \
    int marked_##version##fscanf(FILE* file, const char* format, ...) {                                                \
        va_list rest;                                                                                                  \
        va_start(rest, format);                                                                                        \
        const int count = marked_##version##vfscanf(file, format, rest);                                               \
        va_end(rest);                                                                                                  \
        return count;                                                                                                  \
    }                                                                                                                  \
    int marked_##version##scanf(const char* format, ...) __asm__(#version "scanf");                                    \
    int marked_##version##scanf(const char* format, ...) {                                                             \
        va_list rest;                                                                                                  \
        va_start(rest, format);                                                                                        \
        const int count = marked_##version##vfscanf(stdin, format, rest);                                              \
        va_end(rest);                                                                                                  \
        return count;                                                                                                  \
    }

MARKED_SCANF()
MARKED_SCANF(__isoc99_)
MARKED_SCANF(__isoc23_)
MARKED(char*, gets, (char* line), (line), true)
MARKED(char*, fgets, (char* line, int size, FILE* file), (line, size, file), file == stdin)
MARKED(char*, __fgets_chk, (char* line, size_t room, int size, FILE* file), (line, room, size, file), file == stdin)
MARKED(ssize_t, getline, (char** line, size_t* size, FILE* file), (line, size, file), file == stdin)
MARKED(ssize_t, getdelim, (char** line, size_t* size, int end, FILE* file), (line, size, end, file), file == stdin)
MARKED(ssize_t, __getdelim, (char** line, size_t* size, int end, FILE* file), (line, size, end, file), file == stdin)
MARKED(size_t, fread, (void* data, size_t size, size_t count, FILE* file), (data, size, count, file), file == stdin)
MARKED(ssize_t, read, (int descriptor, void* data, size_t size), (descriptor, data, size), descriptor == STDIN_FILENO)
// Every read from a C++ stream constructs a sentry.
MARKED(void*, _ZNSi6sentryC1ERSib, (void* sentry, void* stream, bool keep_spaces), (sentry, stream, keep_spaces),
       stream == &cin)

// A mark for each letter of a word would soon use them all up.
int marked_getc(FILE* file) __asm__("getc");
int marked_getc(FILE* file) {
    mark_read(file == stdin && (!is_inside_word || __fpending(stdout) > 0));
    flockfile(file);
    const int character = getc_unlocked(file);
    funlockfile(file);
    is_inside_word = file == stdin ? character != EOF && !isspace(character) : is_inside_word;
    return character;
}

int marked_fgetc(FILE* file) __asm__("fgetc");
int marked_fgetc(FILE* file) {
    return marked_getc(file);
}

int marked_getchar(void) __asm__("getchar");
int marked_getchar(void) {
    return marked_getc(stdin);
}
