// compare_files EXPECTED ACTUAL: compares by tokens as the judge does, and prints its peak memory in KiB.

#include "judge/compare/output.hpp"
#include "sandbox/kernel_files.hpp"

#include <cstdio>

int main(int argc, char** argv) try {
    if (argc != 3 ||
        judge::compare_output(judge::Bytes::of_fixed_file(argv[1]), judge::Bytes::of_fixed_file(argv[2]), {})) {
        return 1;
    }
    std::puts(std::to_string(sandbox::number_after(sandbox::read_text("/proc/self/status"), "VmHWM:")).c_str());
} catch (const std::exception& error) {
    std::puts(error.what());
    return 2;
}
