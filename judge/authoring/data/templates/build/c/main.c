#include "larger.h"

#include <stdio.h>

int main(void) {
    int first = 0;
    int second = 0;
    if (scanf("%d %d", &first, &second) != 2) {
        return 1;
    }
    printf("%d\n", larger(first, second));
    return 0;
}
