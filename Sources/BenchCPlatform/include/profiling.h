// Sampling a thread's call stack, and finding out what the addresses in it belong to.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Starts a timer that interrupts the calling thread about every `nanoseconds`. A process has one such sampler, and
/// the other sampler functions must be called from the same thread. Returns 0, or an `errno` value.
int platform_sampler_start(long nanoseconds);

/// Sets whether an interruption records the call stack. At first it does not.
void platform_sampler_record(bool is_recording);

/// Removes one recorded stack and copies up to `capacity` of its addresses, innermost first. Each lies inside the
/// instruction that was running. Returns how many it copied, or 0 if no stack is left. Recording must be off.
size_t platform_sampler_take(uintptr_t *addresses, size_t capacity);

/// Stops the timer, and discards the stacks that were not taken.
void platform_sampler_stop(void);

/// Copies up to `capacity` return addresses of the calling thread's stack, innermost first. Returns how many.
int platform_backtrace(void **addresses, int capacity);

/// Returns the path of the library that holds `address`, "" for the executable, or NULL if no file holds it.
/// `offset` is set to the address that the file's symbol table uses for the same place.
const char *platform_library_at(uintptr_t address, uintptr_t *offset);

/// Returns the readable form of a Swift symbol, which the caller frees, or NULL for any other name.
char *platform_demangle_swift(const char *symbol);
