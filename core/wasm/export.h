// How a function becomes an export of the wasm module.
#ifndef WASM_EXPORT_H
#define WASM_EXPORT_H

// Marks a function as one that JavaScript may call.
#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#else
#define EXPORT(name) name // native builds call the same functions, to fuzz them
#endif

#endif
