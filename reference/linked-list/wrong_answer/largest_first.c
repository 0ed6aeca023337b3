#include "list.h"

#include <stdlib.h>

struct node* list_insert(struct node* list, int value) {
    if (list != NULL && list->value > value) {
        list->next = list_insert(list->next, value);
        return list;
    }
    struct node* node = malloc(sizeof *node);
    *node = (struct node){value, list};
    return node;
}

struct node* list_remove(struct node* list, int value) {
    if (list == NULL) {
        return NULL;
    }
    struct node* rest = list_remove(list->next, value);
    if (list->value == value) {
        free(list);
        return rest;
    }
    list->next = rest;
    return list;
}

void list_free(struct node* list) {
    if (list != NULL) {
        list_free(list->next);
        free(list);
    }
}
