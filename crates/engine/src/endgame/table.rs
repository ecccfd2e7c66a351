//! What a solve has found.

use crate::Board;

/// The risks of the afterstates that a solve followed.
#[derive(Default)]
pub(super) struct Table {
    root: u32,
    /// One for each tile sum from `root` on.
    layers: Vec<Slots>,
}

/// Fingerprints with their risks, each in the first free slot from its home on. At least half are free.
#[derive(Clone, Default)]
pub(super) struct Slots(Vec<(u64, f32)>);

/// Only the empty board has this fingerprint.
const FREE: u64 = 0;

impl Table {
    pub fn new(root: u32, layers: usize) -> Table {
        Table { root, layers: vec![Slots::default(); layers] }
    }

    pub fn set(&mut self, layer: usize, fingerprints: &[u64], risks: &[f32]) {
        let slots = &mut self.layers[layer];
        slots.0 = vec![(FREE, 0.0); 2 * fingerprints.len() + 1];
        for (&fingerprint, &risk) in fingerprints.iter().zip(risks) {
            let at = slots.find(fingerprint);
            slots.0[at] = (fingerprint, risk);
        }
    }

    pub fn layer(&self, sum: u32) -> Option<&Slots> {
        self.layers.get(sum.checked_sub(self.root)? as usize / 2)
    }

    pub fn risk(&self, afterstate: &Board) -> Option<f32> {
        self.layer(afterstate.sum())?.risk(afterstate)
    }
}

impl Slots {
    #[inline]
    pub fn risk(&self, afterstate: &Board) -> Option<f32> {
        let (found, risk) = self.0[self.find(afterstate.fingerprint())];
        (found != FREE).then_some(risk)
    }

    /// The slot that holds a fingerprint, or else the one that it would go to.
    #[inline]
    fn find(&self, fingerprint: u64) -> usize {
        let mut at = (((fingerprint >> 32) * self.0.len() as u64) >> 32) as usize;
        while self.0[at].0 != fingerprint && self.0[at].0 != FREE {
            at = if at + 1 < self.0.len() { at + 1 } else { 0 };
        }
        at
    }
}
