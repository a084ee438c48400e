// Writes JSON, for JSON.parse to read. It minds the commas and the end of the buffer.
#ifndef JSON_H
#define JSON_H

#include <stdbool.h>

typedef struct {
  char *text;
  int size, length;
} Json;

// `key` names a member of an object. Elsewhere it is NULL.
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_number(Json *json, const char *key, int number);
void json_bool(Json *json, const char *key, bool truth);
void json_word(Json *json, const char *key, const char *word); // which needs no escaping
void json_text(Json *json, const char *key, const char *text); // whose only control is "\n"
void json_numbers(Json *json, const char *key, const int *numbers, int count);

#endif
