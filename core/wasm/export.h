#ifndef EXPORT_H
#define EXPORT_H

// Marks a function as one that JavaScript may call.
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name // native builds call the same functions, to fuzz them
#endif

#endif
