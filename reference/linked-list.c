#include "list.h"

#include <stdlib.h>

/* The pointer that leads to the first node whose value is not smaller. */
static struct node** place_of(struct node** link, int value) {
    while (*link != NULL && (*link)->value < value) {
        link = &(*link)->next;
    }
    return link;
}

struct node* list_insert(struct node* list, int value) {
    struct node** link = place_of(&list, value);
    struct node* node = malloc(sizeof *node);
    if (node == NULL) {
        exit(EXIT_FAILURE);
    }
    node->value = value;
    node->next = *link;
    *link = node;
    return list;
}

struct node* list_remove(struct node* list, int value) {
    struct node** link = place_of(&list, value);
    while (*link != NULL && (*link)->value == value) {
        struct node* node = *link;
        *link = node->next;
        free(node);
    }
    return list;
}

void list_free(struct node* list) {
    while (list != NULL) {
        struct node* next = list->next;
        free(list);
        list = next;
    }
}
