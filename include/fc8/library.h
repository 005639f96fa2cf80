// What all of libfc8's headers share: see docs/library.md.
#ifndef FC8_LIBRARY_H
#define FC8_LIBRARY_H

#define FC8_VERSION "0.1.0"

// Marks the names that the library exports.
#ifdef __GNUC__
#define FC8_API __attribute__((visibility("default")))
#else
#define FC8_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// FC8_VERSION, as the library that is running has it.
FC8_API const char *fc8_version(void);

// For bytes that the library has returned. They may be NULL.
FC8_API void fc8_free(void *bytes);

#ifdef __cplusplus
}
#endif

#endif
