//! Looks up a key through the tables of a skin and its ancestors, in order of precedence.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, HashMap, HashSet},
    ops::RangeInclusive,
};

use futures_lite::future::yield_now;

use super::{
    Assets,
    budget::ScriptBudget,
    evaluator::{Evaluator, Resolved, Template},
    lock,
    palette::Palette,
    sandbox::ScriptContext,
};
use crate::skin::{
    LookupTarget, SkinKey, TableKind, TileKey,
    chain::{Chain, Layer},
    limits::{LOADING_SCRIPTS, ScriptLimit},
    parse::{OneOrList, RawValue, Selector, TableSet},
    report::Findings,
};

/// The values of a chain of skins, for either light or dark mode.
pub struct Cascade {
    /// For each key, its values in order of precedence.
    values: HashMap<(TableKind, SkinKey), Vec<RankedValue>>,
    pub evaluator: Evaluator,
    /// Whether any tile has a texture. Tiles past the last texture then show their number.
    pub(super) has_pictures: bool,
}

struct RankedValue {
    ranks: RangeInclusive<u8>,
    setting: OneOrList<Template>,
}

impl Cascade {
    pub fn new(chain: &Chain, dark: bool, assets: Assets) -> Self {
        let tables = Self::tables(&chain.layers, dark);
        let mut report = Findings::default();
        let palette = Palette::merge(&tables, chain.incomplete, &mut report);
        let context = ScriptContext::new(palette, ScriptBudget::new(LOADING_SCRIPTS, chain.clock));
        let scripts = chain.layers.iter().filter_map(|it| it.document.metadata(SkinKey::Script));
        let evaluator = Evaluator::new(context, &Vec::from_iter(scripts), assets, report);
        let mut cascade =
            Self { values: HashMap::new(), evaluator, has_pictures: has_pictures(&tables) };
        for of_one_skin in tables.chunk_by(|a, b| a.0 == b.0) {
            cascade.add_skin(of_one_skin);
        }
        cascade
    }

    /// Whether dark mode changes anything.
    pub fn has_dark(chain: &[Layer]) -> bool {
        Self::tables(chain, true).len() > chain.len()
    }

    /// The tables that apply, in order of precedence, each with its layer.
    fn tables(chain: &[Layer], mut dark: bool) -> Vec<(usize, &TableSet)> {
        let mut tables = Vec::new();
        for (layer, Layer { document, .. }) in chain.iter().enumerate() {
            tables.extend(document.dark.iter().filter(|_| dark).map(|dark| (layer, dark)));
            tables.push((layer, &document.light));
            // A skin that sets colours and has no dark tables disables its ancestors' dark tables.
            dark &= document.dark.is_some() || !document.light.sets_color();
        }
        tables
    }

    fn add_skin(&mut self, dark_then_light: &[(usize, &TableSet)]) {
        let sections = || {
            dark_then_light.iter().flat_map(|(layer, tables)| {
                tables.sections.iter().map(move |section| (*layer, section))
            })
        };
        // A dark table takes the position of the light table with the same name.
        let positions: HashMap<&str, usize> =
            sections().map(|(_, section)| (&*section.name, section.position)).collect();
        let mut sections = Vec::from_iter(sections());
        sections.sort_by_key(|(_, section)| {
            (section.selector.precedence(), Reverse(positions[&*section.name]))
        });
        let mut given = HashSet::new();
        for (layer, section) in sections {
            for (key, setting) in &section.settings {
                let (kind, templated) = (key.kind(section.table), section.table != TableKind::Top);
                if let Some(setting) =
                    setting.filter_map(|item| self.evaluator.prepare(item, kind, layer, templated))
                    && given.insert((section.table, &section.name, *key))
                {
                    let ranked = RankedValue { ranks: section.selector.ranks(), setting };
                    self.values.entry((section.table, *key)).or_default().push(ranked);
                }
            }
        }
    }

    pub fn find(&mut self, target: LookupTarget, key: SkinKey) -> Option<Resolved> {
        let tile = target.tile();
        let rank = tile.map_or(1, |tile| tile.rank);
        let values = self.values.get(&(target.table(), key))?;
        (values.iter().filter(|ranked| ranked.ranks.contains(&rank)))
            .filter_map(|ranked| ranked.setting.get(usize::from(rank - ranked.ranks.start())))
            .find_map(|template| {
                // A script may fail for a negative value, or name a picture that is not there.
                let positive =
                    tile.filter(|it| it.value < 0).map(|it| TileKey { value: -it.value, ..it });
                (self.evaluator.evaluate(template, tile))
                    .or_else(|| self.evaluator.evaluate(template, Some(positive?)))
            })
    }

    /// Whether an expression builds a file name, in which case other modes may use other files.
    pub fn scripts_name_files(&self) -> bool {
        let files = self.values.iter().filter(|((table, key), _)| key.kind(*table).is_file());
        files
            .flat_map(|(_, values)| values)
            .flat_map(|ranked| ranked.setting.values())
            .any(Template::is_scripted)
    }

    pub fn reset_budget(&self, limit: ScriptLimit) {
        lock(&self.evaluator.context.budget).renew(limit);
    }

    /// Lets other work run, at no cost to the scripts' time.
    pub async fn pause(&mut self) {
        lock(&self.evaluator.context.budget).pause();
        yield_now().await;
        lock(&self.evaluator.context.budget).resume();
    }

    pub fn used_palette_names(&self) -> BTreeSet<String> {
        lock(&self.evaluator.context.palette).used.clone()
    }
}

/// Whether a layer gives a tile a texture, and no nearer layer clears all textures.
fn has_pictures(tables: &[(usize, &TableSet)]) -> bool {
    let names_one = |setting: &OneOrList<RawValue>| {
        setting.values().any(|item| !matches!(item.text.trim(), "" | "none"))
    };
    for (_, tables) in tables {
        let mut cleared = false;
        for section in tables.sections.iter().filter(|section| section.table == TableKind::Tiles) {
            for (_, setting) in section.settings.iter().filter(|(key, _)| *key == SkinKey::Texture)
            {
                if names_one(setting) {
                    return true;
                }
                cleared |= section.selector == Selector::All;
            }
        }
        if cleared {
            break;
        }
    }
    false
}
