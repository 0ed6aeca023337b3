#ifndef LIST_H
#define LIST_H

/* A list is a pointer to its first node. The empty list is NULL. */
struct node {
    int value;
    struct node* next;
};

/* Each of these gives the first node of the list as it is afterwards. */

/* Puts the value into a list that is sorted from small to large, and keeps it sorted. */
struct node* list_insert(struct node* list, int value);
/* Takes out and frees every node that has the value. */
struct node* list_remove(struct node* list, int value);

/* Frees all nodes. */
void list_free(struct node* list);

#endif
