//! What a solve has found.

use crate::Board;

/// The risks of the afterstates that a solve followed.
#[derive(Default)]
pub(super) struct Table {
    root: u32,
    /// For each tile sum from `root` on, fingerprints in order, each with its risk.
    layers: Vec<Vec<(u64, f32)>>,
}

impl Table {
    pub fn new(root: u32, layers: usize) -> Table {
        Table { root, layers: vec![Vec::new(); layers] }
    }

    pub fn set(&mut self, layer: usize, fingerprints: Vec<u64>, risks: &[f32]) {
        let mut entries = Vec::from_iter(fingerprints.into_iter().zip(risks.iter().copied()));
        entries.sort_unstable_by_key(|&(fingerprint, risk)| (fingerprint, risk.to_bits()));
        self.layers[layer] = entries;
    }

    pub fn risk(&self, afterstate: &Board) -> Option<f32> {
        let layer = self.layers.get(afterstate.sum().checked_sub(self.root)? as usize / 2)?;
        let wanted = afterstate.fingerprint();
        let &(found, risk) = layer.get(layer.partition_point(|&(fingerprint, _)| fingerprint < wanted))?;
        (found == wanted).then_some(risk)
    }
}
