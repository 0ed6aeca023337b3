#include <stdio.h>
#include <string.h>

int main(void) {
    int lowest = 1;
    int highest = 1000;
    for (;;) {
        const int guess = (lowest + highest) / 2;
        char reply[16];
        printf("%d\n", guess);
        fflush(stdout);
        if (scanf("%15s", reply) != 1 || strcmp(reply, "correct") == 0) {
            return 0;
        }
        if (strcmp(reply, "higher") == 0) {
            lowest = guess + 1;
        } else {
            highest = guess - 1;
        }
    }
}
