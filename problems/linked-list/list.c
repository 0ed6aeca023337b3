#include "list.h"

#include <stdlib.h>

struct node* list_insert(struct node* list, int value) {
    return list;
}

struct node* list_remove(struct node* list, int value) {
    return list;
}

void list_free(struct node* list) {
}
