// A small JSON writer. It puts the commas in by itself, and drops whatever does not fit in the
// buffer.
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <stdbool.h>

// A buffer of `size` bytes, of which `length` are written. The writer adds no zero byte.
typedef struct {
  char *text;
  int size, length;
} Json;

// Each function adds to the text. `key` names a member of an object, and elsewhere is NULL.
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_number(Json *json, const char *key, int number);
void json_bool(Json *json, const char *key, bool truth);
void json_numbers(Json *json, const char *key, const int *numbers, int count);

// These add a string. A word must need no escaping. A text is escaped, but may hold no control
// character except "\n".
void json_word(Json *json, const char *key, const char *word);
void json_text(Json *json, const char *key, const char *text);

#endif
