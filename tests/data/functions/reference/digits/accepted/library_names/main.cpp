#include <utility>

extern long long dup;
long long read[100], write[100], free, strlen;

long long join(long long tens, long long units) { return dup * tens + units; }
std::pair<long long, long long> split(long long number) { return {number / dup, number % dup}; }
