#ifndef LARGER_H
#define LARGER_H

int larger(int first, int second);

#endif
