//! The memory of the weights that all threads share.
//!
//! The threads take no locks ("Hogwild"). Two of them seldom touch a number at once, and when they do, one
//! small step is lost.
#![allow(unsafe_code)]

use std::marker::PhantomData;

use bytemuck::Pod;

/// A slice that threads read and write at once.
pub(crate) struct Shared<'a, T> {
    start: *mut T,
    length: usize,
    borrowed: PhantomData<&'a mut [T]>,
}

// SAFETY: the races are deliberate. They are on plain numbers, none of which decides an address.
unsafe impl<T: Pod> Sync for Shared<'_, T> {}

impl<'a, T: Pod> Shared<'a, T> {
    pub fn new(slice: &'a mut [T]) -> Self {
        Shared { start: slice.as_mut_ptr(), length: slice.len(), borrowed: PhantomData }
    }

    #[inline(always)]
    pub fn get(&self, at: usize) -> T {
        assert!(at < self.length);
        // SAFETY: it is in bounds, and any mix of old and new numbers will do.
        unsafe { self.start.add(at).read() }
    }

    #[inline(always)]
    pub fn set(&self, at: usize, value: T) {
        assert!(at < self.length);
        // SAFETY: it is in bounds, and a race only loses another thread's step.
        unsafe { self.start.add(at).write(value) }
    }

    #[inline(always)]
    pub fn prefetch(&self, at: usize) {
        for _line in
            (0..size_of::<T>()).step_by(64).map(|by| self.start.wrapping_add(at).wrapping_byte_add(by))
        {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: every x86-64 CPU has the instruction, and it reads nothing.
            unsafe {
                std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_line.cast())
            };
        }
    }
}
