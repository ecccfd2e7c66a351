//! What the backward pass needs of the replies that lead into a layer, in a tenth of the layer's memory.

use crate::search::Layer;

/// The number among the followed of an afterstate that is not one of them.
pub(super) const LEFT_OUT: u16 = u16::MAX;

/// For each board with a new tile: the least risk among its replies that were left out, and its other replies.
pub(super) struct Links {
    left_out: Vec<f32>,
    counts: Vec<u8>,
    followed: Vec<u16>,
}

impl Links {
    /// The links for a 2 (`tile` 0) or a 4 (1), given each afterstate's number among the followed.
    pub fn new(layer: &Layer, tile: usize, numbers: &[u16]) -> Links {
        let entries = &layer.replies[tile];
        let (mut followed, mut length) = (vec![0; 4 * entries.len() + 1], 0);
        let link = |replies: &[u32; 4]| {
            let (before, mut least) = (length, 1.0f32);
            for &place in replies {
                let (number, risk) = (numbers[place as usize], layer.nodes[place as usize].risk);
                followed[length] = number;
                length += usize::from(number != LEFT_OUT);
                least = std::hint::select_unpredictable((number == LEFT_OUT) & (risk < least), risk, least);
            }
            (least, (length - before) as u8)
        };
        let (left_out, counts) = entries.iter().map(link).unzip();
        Links { left_out, counts, followed: followed[..length].to_vec() }
    }

    /// The risk of the best reply on each board, given the `risks` of the followed.
    pub fn best(&self, risks: &[f32]) -> impl Iterator<Item = f32> {
        let mut followed = self.followed.iter();
        self.left_out.iter().zip(&self.counts).map(move |(&least, &count)| {
            followed
                .by_ref()
                .take(count.into())
                .fold(least, |least, &number| least.min(risks[usize::from(number)]))
        })
    }
}
