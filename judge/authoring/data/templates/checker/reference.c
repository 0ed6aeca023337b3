#include <stdio.h>

int main(void) {
    int sum = 0;
    if (scanf("%d", &sum) != 1) {
        return 1;
    }
    printf("1 %d\n", sum - 1);
}
