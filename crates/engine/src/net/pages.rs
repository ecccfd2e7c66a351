//! Memory for large tables. Look-ups are scattered, so on small pages most would also miss the TLB.

#[cfg(target_os = "linux")]
pub use huge::{Pages, zeroed};

/// A table's memory. Only Linux lets any program ask for huge pages.
#[cfg(not(target_os = "linux"))]
pub type Pages<T> = Vec<T>;

/// A table of zeros.
#[cfg(not(target_os = "linux"))]
pub fn zeroed<T: bytemuck::Pod>(length: usize) -> Pages<T> {
    vec![T::zeroed(); length]
}

#[cfg(target_os = "linux")]
mod huge {
    use std::marker::PhantomData;
    use std::ops::{Deref, DerefMut};

    use bytemuck::Pod;
    use memmap2::{Advice, MmapMut};

    /// A table's memory.
    pub struct Pages<T>(MmapMut, PhantomData<T>);

    /// A table of zeros.
    pub fn zeroed<T: Pod>(length: usize) -> Pages<T> {
        let memory = MmapMut::map_anon(length * size_of::<T>()).expect("there is memory for the net");
        // A system without huge pages refuses, and is only slower.
        _ = memory.advise(Advice::HugePage);
        Pages(memory, PhantomData)
    }

    impl<T: Pod> Deref for Pages<T> {
        type Target = [T];

        #[inline(always)]
        fn deref(&self) -> &[T] {
            bytemuck::cast_slice(&self.0)
        }
    }

    impl<T: Pod> DerefMut for Pages<T> {
        #[inline(always)]
        fn deref_mut(&mut self) -> &mut [T] {
            bytemuck::cast_slice_mut(&mut self.0)
        }
    }

    impl<T: Pod> Clone for Pages<T> {
        fn clone(&self) -> Pages<T> {
            let mut copy = zeroed(self.len());
            copy.copy_from_slice(self);
            copy
        }
    }
}
