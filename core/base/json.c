#include "base/json.h"

#include <stddef.h>

static void put(Json *json, char letter) {
  if (json->length < json->size) json->text[json->length++] = letter;
}

static void put_text(Json *json, const char *text) {
  while (*text)
    put(json, *text++);
}

static void put_quoted(Json *json, const char *text) {
  put(json, '"');
  put_text(json, text);
  put(json, '"');
}

static void put_digits(Json *json, unsigned number) {
  if (number >= 10) put_digits(json, number / 10);
  put(json, (char)('0' + number % 10));
}

static void start_value(Json *json, const char *key) {
  int before = json->length > 0 ? json->text[json->length - 1] : '[';
  if (before != '[' && before != '{') put(json, ',');
  if (!key) return;
  put_quoted(json, key);
  put(json, ':');
}

void json_open(Json *json, const char *key, char bracket) {
  start_value(json, key);
  put(json, bracket);
}

void json_close(Json *json, char bracket) {
  put(json, bracket);
}

void json_number(Json *json, const char *key, int number) {
  start_value(json, key);
  if (number < 0) put(json, '-');
  put_digits(json, number < 0 ? 0U - (unsigned)number : (unsigned)number);
}

void json_bool(Json *json, const char *key, bool truth) {
  start_value(json, key);
  put_text(json, truth ? "true" : "false");
}

void json_word(Json *json, const char *key, const char *word) {
  start_value(json, key);
  put_quoted(json, word);
}

void json_text(Json *json, const char *key, const char *text) {
  start_value(json, key);
  put(json, '"');
  for (; *text; text++) {
    if (*text == '"' || *text == '\\' || *text == '\n') put(json, '\\');
    put(json, (char)(*text == '\n' ? 'n' : *text));
  }
  put(json, '"');
}

void json_numbers(Json *json, const char *key, const int *numbers, int count) {
  json_open(json, key, '[');
  for (int i = 0; i < count; i++)
    json_number(json, NULL, numbers[i]);
  json_close(json, ']');
}
