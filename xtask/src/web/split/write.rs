//! Writes the two modules. They share a memory, a table and the globals, and call each other
//! through the table. `web/src/code.js` joins them.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    convert::Infallible,
    iter::repeat_n,
    ops::Range,
};

use anyhow::{Context, Result};
use wasm_encoder::{
    CodeSection, ConstExpr, DataCountSection, DataSection, ElementSection, Elements, EntityType,
    ExportKind, ExportSection, Function, FunctionSection, GlobalSection, ImportSection, MemArg,
    MemArgTarget, MemorySection, MemoryType, Module, RefType, TableSection, TableType, TypeSection,
    ValType,
    reencode::{self, Reencode},
};
use wasmparser::{ExternalKind, Operator};

use super::{
    plan::{Part, Plan},
    program::{Item, Program},
};

/// Memory starts as zeros, and a run of this many costs more than a new segment.
const MIN_SKIPPED_ZEROS: usize = 1024;
const CALLS_MEMORY: u32 = 1;

pub struct Writer<'a> {
    program: &'a Program<'a>,
    plan: &'a Plan,
    /// The program's table, and after it the functions that one part calls in the other.
    table: BTreeMap<u32, usize>,
    slots: HashMap<usize, u32>,
    /// The functions of the first part that the rest refers to.
    shared: BTreeSet<usize>,
    records_calls: bool,
}

impl<'a> Writer<'a> {
    pub fn new(program: &'a Program<'a>, plan: &'a Plan, records_calls: bool) -> Self {
        let used = plan.functions_in(Part::Rest).flat_map(|index| called_by(program, index));
        let shared = BTreeSet::from_iter(used.filter(|&it| plan.functions[it] == Part::First));
        let mut table = program.table.clone();
        let mut slots = HashMap::from_iter(table.iter().map(|(slot, function)| (*function, *slot)));
        for &function in plan.stubs.iter().chain(&shared) {
            slots.entry(function).or_insert_with(|| {
                let slot = next_slot(&table);
                table.insert(slot, function);
                slot
            });
        }
        Self { program, plan, table, slots, shared, records_calls }
    }

    pub fn first(&self) -> Result<Vec<u8>> {
        let program = self.program;
        let (imported, defined) = (0..program.imports.len(), self.ordered(Part::First));
        let need_rest = imported.len() as u32;
        let mut stubs = Vec::from_iter(self.plan.stubs.iter().copied());
        stubs.sort_by_key(|&it| (program.functions[it].type_index, self.slots[&it]));
        let own = defined.iter().chain(&stubs).copied();
        let mut indices =
            Indices(imported.clone().zip(0..).chain(own.clone().zip(need_rest + 1..)).collect());

        let mut types = self.types()?;
        let mut imports = ImportSection::new();
        for import in &program.imports {
            imports.import(import.module, import.name, indices.entity_type(import.ty)?);
        }
        imports.import("motley_code", "need_rest", EntityType::Function(types.len()));
        types.ty().function([ValType::I32], [ValType::I32]);

        let (mut globals, mut exports) = (GlobalSection::new(), ExportSection::new());
        for (index, global) in (0..).zip(&program.globals) {
            indices.parse_global(&mut globals, global.clone())?;
            exports.export(&format!("global{index}"), ExportKind::Global, index);
        }
        exports.export("table", ExportKind::Table, 0);
        for export in program.exports.iter().filter(|it| it.kind != ExternalKind::Table) {
            indices.parse_export(&mut exports, *export)?;
        }

        let mut memories = MemorySection::new();
        memories.memory(self.memory_type()?);
        if self.records_calls {
            let pages = program.functions.len().div_ceil(1 << 16) as u64;
            memories.memory(MemoryType { minimum: pages, ..self.memory_type()? });
            exports.export("calls", ExportKind::Memory, CALLS_MEMORY);
        }

        let mut code = CodeSection::new();
        for &function in &defined {
            code.function(&self.body(function, &mut indices)?);
        }
        for &function in &stubs {
            code.function(&self.stub(function, need_rest));
        }

        let (mut elements, data) = (ElementSection::new(), self.first_data());
        for (slot, functions) in self.elements(&indices, |_| true) {
            elements.active(
                None,
                &ConstExpr::i32_const(slot),
                Elements::Functions(functions.into()),
            );
        }

        let mut module = Module::new();
        module.section(&types).section(&imports).section(&self.declarations(own));
        module.section(TableSection::new().table(self.table_type()));
        module.section(&memories);
        module.section(&globals).section(&exports).section(&elements).section(&code).section(&data);
        Ok(module.finish())
    }

    /// Instantiating it changes nothing. Its export `install` fills its slots and writes its data.
    pub fn rest(&self) -> Result<Vec<u8>> {
        let defined = self.ordered(Part::Rest);
        let shared = &self.shared;
        let mut indices = Indices(shared.iter().chain(&defined).copied().zip(0..).collect());

        let mut imports = ImportSection::new();
        imports.import("first", "memory", self.memory_type()?);
        imports.import("first", "table", self.table_type());
        for (index, global) in self.program.globals.iter().enumerate() {
            imports.import("first", &format!("global{index}"), indices.global_type(global.ty)?);
        }
        for function in shared {
            let type_index = self.program.functions[*function].type_index;
            imports.import(
                "slot",
                &self.slots[function].to_string(),
                EntityType::Function(type_index),
            );
        }
        let mut code = CodeSection::new();
        for &function in &defined {
            code.function(&self.body(function, &mut indices)?);
        }

        let (mut elements, mut data) = (ElementSection::new(), DataSection::new());
        let mut install = Function::new([]);
        let mut steps = install.instructions();
        for (slot, functions) in self.elements(&indices, |it| self.plan.functions[it] == Part::Rest)
        {
            steps.i32_const(slot).i32_const(0).i32_const(functions.len() as i32);
            steps.table_init(0, elements.len());
            elements.passive(Elements::Functions(functions.into()));
        }
        // It must write no byte of the first part, which may have changed by then.
        for range in true_ranges(self.plan.bytes.iter().map(|it| *it == Part::Rest)) {
            let bytes = &self.program.image[range.clone()];
            steps.i32_const(range.start as i32).i32_const(0).i32_const(bytes.len() as i32);
            steps.memory_init(0, data.len());
            data.passive(bytes.iter().copied());
        }
        steps.end();
        code.function(&install);
        let (mut types, mut declarations) = (self.types()?, self.declarations(defined.into_iter()));
        declarations.function(types.len());
        types.ty().function([], []);

        let mut module = Module::new();
        module.section(&types).section(&imports).section(&declarations);
        let index = indices.0.len() as u32;
        module.section(ExportSection::new().export("install", ExportKind::Func, index));
        module.section(&elements).section(&DataCountSection { count: data.len() });
        module.section(&code).section(&data);
        Ok(module.finish())
    }

    /// In order of name, which puts similar code together. That compresses 5% better than the linker's.
    fn ordered(&self, part: Part) -> Vec<usize> {
        let defined = self.plan.functions_in(part).filter(|&it| it >= self.program.imports.len());
        let mut order = Vec::from_iter(defined);
        order.sort_by_key(|&it| self.program.functions[it].names.first());
        order
    }

    fn body(&self, index: usize, indices: &mut Indices) -> Result<Function> {
        let body = self.program.functions[index].body.as_ref().context("an import has no body")?;
        let mut function = indices.new_function_with_parsed_locals(body)?;
        let is_in_first = self.plan.functions[index] == Part::First;
        if self.records_calls && is_in_first {
            let target = MemArgTarget::Memory(CALLS_MEMORY);
            let mark = MemArg { offset: 0, align: 0, target, ordering: None };
            function.instructions().i32_const(index as i32).i32_const(1).i32_store8(mark);
        }
        for operator in body.get_operators_reader()? {
            match operator? {
                Operator::Call { function_index }
                    if is_in_first && self.plan.stubs.contains(&(function_index as usize)) =>
                {
                    self.call_through_table(&mut function, function_index as usize);
                }
                operator => _ = function.instruction(&indices.instruction(operator)?),
            }
        }
        Ok(function)
    }

    /// Holds a function's slot until the rest is loaded. It has the page load it, and calls again.
    fn stub(&self, index: usize, need_rest: u32) -> Function {
        let type_index = self.program.functions[index].type_index as usize;
        let mut stub = Function::new([]);
        for parameter in 0..self.program.types[type_index].params().len() {
            stub.instructions().local_get(parameter as u32);
        }
        // The page returns the slot.
        stub.instructions().i32_const(self.slots[&index].cast_signed()).call(need_rest);
        stub.instructions().call_indirect(0, type_index as u32).end();
        stub
    }

    fn call_through_table(&self, caller: &mut Function, index: usize) {
        let type_index = self.program.functions[index].type_index;
        caller
            .instructions()
            .i32_const(self.slots[&index].cast_signed())
            .call_indirect(0, type_index);
    }

    /// The slot of each stub, which is what it tells the page.
    pub fn stub_slots(&self) -> impl Iterator<Item = (u32, usize)> {
        self.plan.stubs.iter().map(|function| (self.slots[function], *function))
    }

    fn types(&self) -> Result<TypeSection> {
        let mut types = TypeSection::new();
        for function_type in &self.program.types {
            types.ty().func_type(&Indices::default().func_type(function_type.clone())?);
        }
        Ok(types)
    }

    fn declarations(&self, functions: impl Iterator<Item = usize>) -> FunctionSection {
        let mut section = FunctionSection::new();
        functions.for_each(|index| _ = section.function(self.program.functions[index].type_index));
        section
    }

    fn table_type(&self) -> TableType {
        let length = next_slot(&self.table).into();
        let element_type = RefType::FUNCREF;
        TableType {
            element_type,
            table64: false,
            minimum: length,
            maximum: Some(length),
            shared: false,
        }
    }

    fn memory_type(&self) -> Result<MemoryType> {
        Ok(Indices::default()
            .memory_type(self.program.memory.context("the wasm has no memory")?)?)
    }

    /// The functions that a module has and `is_own`, in runs of slots, each with its first slot.
    fn elements(&self, indices: &Indices, is_own: impl Fn(usize) -> bool) -> Vec<(i32, Vec<u32>)> {
        let own = self.table.iter().filter(|(_, function)| is_own(**function));
        let filled =
            Vec::from_iter(own.filter_map(|(slot, it)| Some((*slot, *indices.0.get(it)?))));
        let runs = filled.chunk_by(|a, b| a.0 + 1 == b.0);
        runs.map(|run| (run[0].0.cast_signed(), run.iter().map(|it| it.1).collect())).collect()
    }

    /// Zeros stand in for the rest's bytes, since they compress better than the start of a segment.
    fn first_data(&self) -> DataSection {
        let bytes = self.program.image.iter().zip(&self.plan.bytes);
        let image =
            Vec::from_iter(bytes.map(|(&byte, &part)| if part == Part::First { byte } else { 0 }));
        let is_skipped = |run: &[u8]| run[0] == 0 && run.len() >= MIN_SKIPPED_ZEROS;
        let runs = image.chunk_by(|a, b| a == b);
        let mut section = DataSection::new();
        for range in true_ranges(runs.flat_map(|run| repeat_n(!is_skipped(run), run.len()))) {
            section.active(
                0,
                &ConstExpr::i32_const(range.start as i32),
                image[range].iter().copied(),
            );
        }
        section
    }
}

fn true_ranges(flags: impl Iterator<Item = bool>) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    for (index, _) in flags.enumerate().filter(|(_, flag)| *flag) {
        match ranges.last_mut() {
            Some(last) if last.end == index => last.end += 1,
            _ => ranges.push(index..index + 1),
        }
    }
    ranges
}

/// Includes the functions whose address it takes.
fn called_by<'a>(program: &'a Program, caller: usize) -> impl Iterator<Item = usize> + 'a {
    program.functions[caller].uses.iter().filter_map(|item| match item {
        Item::Function(index) => Some(*index),
        Item::Object(_) => None,
    })
}

/// Slot 0 stays empty, as the null pointer.
fn next_slot(table: &BTreeMap<u32, usize>) -> u32 {
    table.last_key_value().map_or(1, |(slot, _)| slot + 1)
}

/// A function's index in the module that is being written, by its index in the program.
#[derive(Default)]
struct Indices(HashMap<usize, u32>);

impl Reencode for Indices {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, reencode::Error> {
        Ok(self.0[&(function as usize)])
    }
}
