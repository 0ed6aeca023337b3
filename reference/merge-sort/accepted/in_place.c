#include <stdio.h>
#include <string.h>

static void merge(int* numbers, int middle, int count) {
    static int left[20000];
    memcpy(left, numbers, middle * sizeof *left);
    for (int i = 0, j = middle, next = 0; i < middle; ++next) {
        numbers[next] = j == count || left[i] <= numbers[j] ? left[i++] : numbers[j++];
    }
}

static void merge_sort(int* numbers, int count) {
    if (count > 1) {
        merge_sort(numbers, count / 2);
        merge_sort(numbers + count / 2, count - count / 2);
        merge(numbers, count / 2, count);
    }
}

int main(void) {
    static int numbers[20000];
    int count = 0;
    scanf("%d", &count);
    for (int i = 0; i < count; ++i) {
        scanf("%d", &numbers[i]);
    }
    merge_sort(numbers, count);
    for (int i = 0; i < count; ++i) {
        printf("%d%c", numbers[i], i + 1 < count ? ' ' : '\n');
    }
}
