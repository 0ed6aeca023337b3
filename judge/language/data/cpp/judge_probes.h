/* What the probes in a student's C or C++ program call: see docs/feedback-data.md. It comes before each file of the
   program and includes nothing, so that it takes no name from it. All files share the one set of weak variables. */
#pragma once
#pragma GCC system_header

void* judge_fopen(const char* name, const char* mode) __asm__("fopen");
int judge_fscanf(void* file, const char* format, ...) __asm__("fscanf");
int judge_fclose(void* file) __asm__("fclose");
int judge_dprintf(int descriptor, const char* format, ...) __asm__("dprintf");
int judge_printf(const char* format, ...) __asm__("printf");
void judge_exit(int status) __asm__("_exit");

enum { judge_most_probes = 8192, judge_reports_counts = 1, judge_reports_marks = 2 };

struct judge_probes {
    long most_steps, steps, next_tally;
    int report, unset, value;
    long counts[judge_most_probes];
    long double last_values[judge_most_probes];
};
__attribute__((weak)) struct judge_probes judge_state;
__attribute__((weak)) int judge_change;

__attribute__((constructor(101))) static void judge_read_orders(void) {
    void* file = judge_fopen("judge_orders", "r");
    judge_fscanf(file, "%d %ld %d %d %d", &judge_change, &judge_state.most_steps, &judge_state.report,
                 &judge_state.unset, &judge_state.value);
    judge_fclose(file);
    judge_state.next_tally = 1024;
}

static void judge_count(int site) {
    int probe;
    if (judge_state.counts[site]++ == 0) {
        judge_dprintf(2, "\njudge-reached %d\n", site);
    }
    if (judge_state.steps == judge_state.next_tally) {
        judge_state.next_tally *= 2;
        judge_dprintf(2, "\njudge-counts %ld", judge_state.steps);
        for (probe = 0; probe < judge_most_probes; ++probe) {
            if (judge_state.counts[probe] > 0) {
                judge_dprintf(2, " %d %ld", probe, judge_state.counts[probe]);
            }
        }
        judge_dprintf(2, " end\n");
    }
}

static void judge_step(int site) {
    if (++judge_state.steps == judge_state.most_steps) {
        judge_dprintf(2, "\njudge-ran-out\n");
        judge_exit(3);
    }
    if (judge_state.report == judge_reports_counts) {
        judge_count(site);
    }
}

static void judge_watch(int number, long double value) {
    if (judge_state.counts[number] == 0 || judge_state.last_values[number] != value) {
        judge_state.last_values[number] = value;
        ++judge_state.counts[number];
    }
}

static void judge_mark(const char* mark) {
    if (judge_state.report == judge_reports_marks) {
        judge_printf("\036%s\037", mark);
    }
}

static int judge_unset(int number) {
    return judge_state.unset == 0 || judge_state.unset == number ? judge_state.value : 0;
}

static void judge_fill(int number, void* array, unsigned long size) {
    __builtin_memset(array, judge_unset(number), size);
}
