//! Shares out parts of a search that do not touch each other, so the result is the same on any threads.

use crate::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Threads {
    One,
    #[cfg(feature = "parallel")]
    All,
}

impl Threads {
    pub fn all_if(wanted: bool) -> Threads {
        match wanted {
            #[cfg(feature = "parallel")]
            true => Threads::All,
            _ => Threads::One,
        }
    }

    pub fn join<T: Send>(self, a: impl FnOnce() -> T + Send, b: impl FnOnce() -> T + Send) -> (T, T) {
        match self {
            Threads::One => (a(), b()),
            #[cfg(feature = "parallel")]
            Threads::All => rayon::join(a, b),
        }
    }

    /// Lets `evaluate` fill in the logit of each board.
    pub(super) fn evaluate(
        self,
        boards: &[Board],
        logits: &mut [i32],
        evaluate: impl Fn(&[Board], &mut [i32]) + Sync,
    ) {
        match self {
            Threads::One => evaluate(boards, logits),
            #[cfg(feature = "parallel")]
            Threads::All => {
                use rayon::prelude::*;
                const CHUNK: usize = 128;
                let chunks = boards.par_chunks(CHUNK).zip(logits.par_chunks_mut(CHUNK));
                chunks.for_each(|(boards, logits)| evaluate(boards, logits));
            }
        }
    }
}
