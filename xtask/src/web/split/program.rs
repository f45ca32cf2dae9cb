//! Reads a wasm file that was linked with `--emit-relocs`: its functions and data, and which of
//! them uses which.

use std::{collections::BTreeMap, ops::Range};

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, Export, ExternalKind, FuncType, FunctionBody,
    Global, Import, KnownCustom, Linking, MemoryType, Operator, Parser, Payload, RelocationEntry,
    RelocationType, SymbolInfo, TypeRef,
};

#[derive(Default)]
pub struct Program<'a> {
    pub types: Vec<FuncType>,
    /// All are functions, and they come first in `functions`.
    pub imports: Vec<Import<'a>>,
    pub functions: Vec<Function<'a>>,
    pub memory: Option<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    /// The function at each index of the table. A function pointer is such an index.
    pub table: BTreeMap<u32, usize>,
    /// The memory at the start, from address 0.
    pub image: Vec<u8>,
    /// The constants and statics, in order of address. They may overlap.
    pub objects: Vec<Object>,
}

#[derive(Default)]
pub struct Function<'a> {
    pub type_index: u32,
    /// `None` for an import.
    pub body: Option<FunctionBody<'a>>,
    /// Several, if the compiler merged equal functions.
    pub names: Vec<String>,
    pub uses: Vec<Item>,
}

pub struct Object {
    pub addresses: Range<usize>,
    pub uses: Vec<Item>,
}

/// An index into `functions` or `objects`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Item {
    Function(usize),
    Object(usize),
}

/// What the linker left for tools. Its offsets count from the start of a section.
#[derive(Default)]
struct LinkData<'a> {
    symbols: Vec<SymbolInfo<'a>>,
    code_start: u64,
    data_start: u64,
    /// The position in the file and the address of each data segment.
    segments: Vec<(u64, usize)>,
    code_relocations: Vec<RelocationEntry>,
    data_relocations: Vec<RelocationEntry>,
}

impl<'a> Program<'a> {
    /// `wasm` must have its symbols and its relocations.
    pub fn read(wasm: &'a [u8]) -> Result<Self> {
        let (mut program, mut link) = (Self::default(), LinkData::default());
        let mut bodies = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            match payload? {
                Payload::CodeSectionEntry(body) => bodies.push(body),
                payload => program.read_section(payload, &mut link)?,
            }
        }
        ensure!(!link.symbols.is_empty(), "the wasm has no symbols");
        for (function, body) in program.functions[program.imports.len()..].iter_mut().zip(bodies) {
            function.body = Some(body);
        }
        let items = program.read_symbols(&link);
        program.read_uses(&link, &items)?;
        Ok(program)
    }

    pub fn exported_functions(&self) -> impl Iterator<Item = usize> {
        let functions = self.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        functions.map(|export| export.index as usize)
    }

    fn read_section(&mut self, payload: Payload<'a>, link: &mut LinkData<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
            }
            Payload::ImportSection(imports) => {
                self.imports = imports.into_imports().collect::<Result<_, _>>()?;
                for import in &self.imports {
                    let TypeRef::Func(type_index) = import.ty else {
                        bail!("the import {} is not a function", import.name)
                    };
                    self.functions.push(Function { type_index, ..Function::default() });
                }
            }
            Payload::FunctionSection(types) => {
                for type_index in types {
                    self.functions
                        .push(Function { type_index: type_index?, ..Function::default() });
                }
            }
            Payload::MemorySection(memories) => {
                self.memory = memories.into_iter().next().transpose()?;
            }
            Payload::GlobalSection(all) => {
                self.globals = all.into_iter().collect::<Result<_, _>>()?
            }
            Payload::ExportSection(all) => {
                self.exports = all.into_iter().collect::<Result<_, _>>()?
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let (
                        ElementKind::Active { offset_expr, .. },
                        ElementItems::Functions(functions),
                    ) = (element.kind, element.items)
                    else {
                        bail!("the table is not a plain list of functions")
                    };
                    for (slot, function) in (constant(&offset_expr)?..).zip(functions) {
                        self.table.insert(slot, function? as usize);
                    }
                }
            }
            Payload::CodeSectionStart { unchecked_range, .. } => {
                link.code_start = unchecked_range.start;
            }
            Payload::DataSection(segments) => {
                link.data_start = segments.range().start;
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("a data segment has no address")
                    };
                    let (address, length) = (constant(&offset_expr)? as usize, segment.data.len());
                    link.segments.push((segment.range.end - length as u64, address));
                    self.image.resize(self.image.len().max(address + length), 0);
                    self.image[address..][..length].copy_from_slice(segment.data);
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(subsections) => {
                    for subsection in subsections {
                        if let Linking::SymbolTable(symbols) = subsection? {
                            link.symbols = symbols.into_iter().collect::<Result<_, _>>()?;
                        }
                    }
                }
                KnownCustom::Reloc(relocations) => {
                    let entries = relocations.entries().into_iter().collect::<Result<_, _>>()?;
                    match section.name() {
                        "reloc.CODE" => link.code_relocations = entries,
                        "reloc.DATA" => link.data_relocations = entries,
                        _ => {}
                    }
                }
                _ => {}
            },
            Payload::StartSection { .. } | Payload::TagSection(_) => {
                bail!("the wasm has a start function or exceptions")
            }
            _ => {}
        }
        Ok(())
    }

    /// Names the functions and lists the objects. Returns what each symbol stands for.
    fn read_symbols(&mut self, link: &LinkData) -> Vec<Option<Item>> {
        let addresses_of = |symbol: &SymbolInfo| {
            let SymbolInfo::Data { symbol: Some(data), .. } = symbol else { return None };
            // Statics that start as zeros are in no segment.
            let start = link.segments.get(data.index as usize)?.1 + data.offset as usize;
            Some((start, start + data.size as usize))
        };
        let mut ranges = Vec::from_iter(link.symbols.iter().filter_map(addresses_of));
        ranges.sort_unstable();
        ranges.dedup();
        let object =
            |&(start, end): &(usize, usize)| Object { addresses: start..end, uses: vec![] };
        self.objects = ranges.iter().map(object).collect();

        let item = |symbol: &SymbolInfo| match *symbol {
            SymbolInfo::Func { index, name, .. } => {
                let name = name.map(|name| format!("{:#}", rustc_demangle::demangle(name)));
                self.functions[index as usize].names.extend(name);
                Some(Item::Function(index as usize))
            }
            _ => ranges.binary_search(&addresses_of(symbol)?).ok().map(Item::Object),
        };
        link.symbols.iter().map(item).collect()
    }

    fn read_uses(&mut self, link: &LinkData, items: &[Option<Item>]) -> Result<()> {
        let target = |relocation: &RelocationEntry| match relocation.ty {
            // Its index is not a symbol's.
            RelocationType::TypeIndexLeb => None,
            _ => items[relocation.index as usize],
        };
        let defined = &mut self.functions[self.imports.len()..];
        for relocation in &link.code_relocations {
            let position = link.code_start + u64::from(relocation.offset);
            let index = defined.partition_point(|function| {
                function.body.as_ref().is_some_and(|body| body.range().end <= position)
            });
            defined[index].uses.extend(target(relocation));
        }

        let mut pointers = BTreeMap::new();
        for relocation in &link.data_relocations {
            let position = link.data_start + u64::from(relocation.offset);
            let segment = link.segments.iter().rfind(|(start, _)| *start <= position);
            let (start, address) = segment.context("a pointer is in no data segment")?;
            pointers.insert(address + (position - start) as usize, target(relocation));
        }
        for object in &mut self.objects {
            let inside = pointers.range(object.addresses.clone());
            object.uses = inside.filter_map(|(_, item)| *item).collect();
        }
        Ok(())
    }
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value.cast_unsigned()),
        _ => bail!("an offset is not a constant"),
    }
}
