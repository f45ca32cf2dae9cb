//! The value of a slid board: the mean, over its new tiles, of the best reply's value.
//!
//! The recursion uses an explicit stack, so that it can pause before any new tile.

use rustc_hash::FxHashMap;

use super::SearchModel;

/// What follows a new tile that is rarer than this is searched less deep.
const RARE_CHANCE: f32 = 0.2;

pub struct Expectimax<M: SearchModel<N>, const N: usize> {
    model: M,
    /// A reply is searched only if its estimate is within this of the best value so far.
    margin: f32,
    stack: Vec<ChanceNode<M::Board, N>>,
    /// For each board's key, the greatest depth it has been searched to, and its value there.
    table: FxHashMap<u64, (u8, f32)>,
    work: u32,
}

#[derive(Clone, Copy)]
pub struct Candidate<B> {
    pub slid: B,
    pub value: f32,
}

/// A slid board whose new tiles are being tried in turn.
struct ChanceNode<B, const N: usize> {
    slid: B,
    depth: u8,
    /// The cells still to try. Each gets every new tile in turn.
    cells: u64,
    cell_count: u32,
    /// The place of the tile being tried among the new tiles, and its chance.
    tile: usize,
    chance: f32,
    /// The replies to that tile which have yet to be searched.
    replies: [Option<Candidate<B>>; N],
    /// The value of the best reply so far.
    best: f32,
    /// The best values of the tiles already tried, weighted by chance.
    sum: f32,
    /// Whether that tile's replies are being searched.
    searching_replies: bool,
}

impl<M: SearchModel<N>, const N: usize> Expectimax<M, N> {
    pub fn new(model: M, margin: f32) -> Self {
        Self { model, margin, stack: Vec::new(), table: FxHashMap::default(), work: 0 }
    }

    pub fn work(&self) -> u32 {
        self.work
    }

    /// The move in each direction, with its estimate.
    pub fn moves(&mut self, board: &M::Board) -> [Option<Candidate<M::Board>>; N] {
        let mut moves = [None; N];
        for (place, slid) in moves.iter_mut().zip(&self.model.slides(board)) {
            if let &Some(slid) = slid {
                *place = Some(Candidate { slid, value: self.model.estimate(&slid) });
            }
        }
        self.work += self.model.cost();
        moves
    }

    /// Looks `depth` moves past `slid`. Returns `None` once the work reaches `until`. A later call
    /// with the same board resumes the search.
    pub fn value(&mut self, slid: &M::Board, depth: u8, until: u32) -> Option<f32> {
        let mut node = self.stack.pop().unwrap_or_else(|| self.node(*slid, depth));
        loop {
            if node.searching_replies {
                self.search_reply(&mut node);
            } else if node.cells == 0 {
                let value = node.sum / node.cell_count as f32;
                self.table.insert(self.model.key(&node.slid), (node.depth, value));
                let Some(parent) = self.stack.pop() else { return Some(value) };
                node = parent;
                node.best = node.best.max(value);
            } else if self.work < until {
                self.try_tile(&mut node);
            } else {
                self.stack.push(node);
                return None;
            }
        }
    }

    fn node(&self, slid: M::Board, depth: u8) -> ChanceNode<M::Board, N> {
        let cells = self.model.spawn_cells(&slid);
        ChanceNode {
            slid,
            depth,
            cells,
            cell_count: cells.count_ones(),
            tile: 0,
            chance: 0.0,
            replies: [None; N],
            best: 0.0,
            sum: 0.0,
            searching_replies: false,
        }
    }

    fn try_tile(&mut self, node: &mut ChanceNode<M::Board, N>) {
        let cell = node.cells & node.cells.wrapping_neg();
        let (tile, chance) = self.model.new_tiles()[node.tile];
        let board = self.model.with_tile(&node.slid, cell, tile);
        node.chance = chance;
        node.replies = self.moves(&board);
        if node.reply_depth() > 0 {
            node.searching_replies = true;
        } else {
            for reply in node.replies.iter().flatten() {
                node.best = node.best.max(reply.value);
            }
            node.finish_tile(self.model.new_tiles().len());
        }
    }

    /// Searches the best remaining reply. Unless the table has its value, `node` is pushed on the
    /// stack and replaced by the reply's node.
    fn search_reply(&mut self, node: &mut ChanceNode<M::Board, N>) {
        let Some(slid) = node.take_reply(node.best - self.margin) else {
            return node.finish_tile(self.model.new_tiles().len());
        };
        let depth = node.reply_depth();
        match self.table.get(&self.model.key(&slid)) {
            Some(&(known, value)) if known >= depth => node.best = node.best.max(value),
            _ => self.stack.push(std::mem::replace(node, self.node(slid, depth))),
        }
    }
}

impl<B: Copy, const N: usize> ChanceNode<B, N> {
    fn reply_depth(&self) -> u8 {
        self.depth.saturating_sub(if self.chance < RARE_CHANCE { 2 } else { 1 })
    }

    fn take_reply(&mut self, mut threshold: f32) -> Option<B> {
        let mut best = None;
        for place in &mut self.replies {
            if let Some(Candidate { value, .. }) = *place
                && value > threshold
            {
                (threshold, best) = (value, Some(place));
            }
        }
        best?.take().map(|reply| reply.slid)
    }

    fn finish_tile(&mut self, tile_count: usize) {
        self.sum += self.best * self.chance;
        (self.tile, self.best, self.searching_replies) = (self.tile + 1, 0.0, false);
        if self.tile == tile_count {
            (self.tile, self.cells) = (0, self.cells & (self.cells - 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        coach::heuristic::{HeuristicModel, SlidBoard},
        rules::{Board, Cell, Direction, Mode, slide},
    };

    /// The definition, with no stack, table or pruning.
    fn plain(model: &HeuristicModel, slid: &Board, depth: u8) -> f32 {
        if depth == 0 {
            return model.evaluate(slid);
        }
        let best = |at: usize, rank: u8| {
            let mut board = *slid;
            board.cells_mut()[at] = Cell::tile(rank);
            let replies =
                Direction::ARROWS.into_iter().filter_map(|it| slide(&board, Mode::Stones, it));
            replies
                .map(|reply| plain(model, &reply.board, depth.saturating_sub(rank)))
                .fold(0.0, f32::max)
        };
        let sum: f32 = slid.empty_cells().map(|at| 0.9 * best(at, 1) + 0.1 * best(at, 2)).sum();
        sum / slid.empty_cells().count() as f32
    }

    #[test]
    fn without_pruning_it_is_plain_expectimax() {
        for text in ["64,32,16/2,4,8/4,0,0", "8,2,0/x,4,0/16,2,0", "2,8,2/16,32,16/64,8,0"] {
            let slid = Board::parse(text, Mode::Stones).unwrap();
            let model = || HeuristicModel::new(&slid, &Mode::Stones.at(slid.size()));
            for depth in 1..=4 {
                let found = Expectimax::<_, 4>::new(model(), f32::INFINITY)
                    .value(&SlidBoard { board: slid, allowed: u64::MAX }, depth, u32::MAX)
                    .unwrap();
                let expected = plain(&model(), &slid, depth);
                assert!((found - expected).abs() < 1e-5, "{text} at {depth}: {found} {expected}");
            }
        }
    }
}
