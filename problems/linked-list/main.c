#include "list.h"

#include <stdio.h>
#include <string.h>

static void print(const struct node* list) {
    printf("[");
    for (; list != NULL; list = list->next) {
        printf("%d%s", list->value, list->next != NULL ? ", " : "");
    }
    printf("]\n");
}

int main(void) {
    struct node* list = NULL;
    char command[16];
    int value;
    while (scanf("%15s %d", command, &value) == 2) {
        list = strcmp(command, "insert") == 0 ? list_insert(list, value) : list_remove(list, value);
        print(list);
    }
    list_free(list);
    return 0;
}
