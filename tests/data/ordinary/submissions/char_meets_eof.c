#include <stdio.h>

int main(void) {
    int sum = 0;
    char c;
    while ((c = getchar()) != EOF) {
        if (c >= '0' && c <= '9') {
            sum += c - '0';
        }
    }
    printf("%d\n", sum);
}
