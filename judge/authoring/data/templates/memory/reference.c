#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int count = 0;
    if (scanf("%d", &count) != 1) {
        return 1;
    }
    int* numbers = calloc(count, sizeof *numbers);
    for (int i = 0; i < count; ++i) {
        scanf("%d", &numbers[i]);
    }
    for (int i = count - 1; i >= 0; --i) {
        printf("%d%c", numbers[i], i > 0 ? ' ' : '\n');
    }
    free(numbers);
}
