use std::collections::HashSet;

use wasmparser::{BinaryReader, Export, ExternalKind, FunctionBody};

use super::{
    Deferred,
    plan::{Part, Plan},
    program::{Function, Item, Object, Program},
};

/// Each function has a name and the indices of those that it calls. The first is exported.
fn program(functions: &[(&str, &[usize])]) -> Program<'static> {
    let function = |(name, calls): &(&str, &[usize])| Function {
        type_index: 0,
        body: Some(FunctionBody::new(BinaryReader::new(&[0; 100], 0))),
        names: vec![name.to_string()],
        uses: calls.iter().copied().map(Item::Function).collect(),
    };
    let exports = vec![Export { name: "main", kind: ExternalKind::Func, index: 0 }];
    Program { functions: functions.iter().map(function).collect(), exports, ..Program::default() }
}

fn recorded(program: &Program, ran: &[usize]) -> Deferred {
    let ran = HashSet::from_iter(ran.iter().copied());
    Deferred::parse(&Deferred::from_recording(program, &ran).to_text().replace('\n', "\r\n"))
}

fn first_part(plan: &Plan) -> Vec<usize> {
    plan.functions_in(Part::First).collect()
}

#[test]
fn what_did_not_run_is_deferred_with_one_stub_at_its_entrance() {
    let program = program(&[("main", &[1, 2]), ("draw", &[]), ("edit", &[1, 3]), ("zip", &[])]);
    let plan = Plan::new(&program, &recorded(&program, &[0, 1]));
    assert_eq!((first_part(&plan), Vec::from_iter(plan.stubs)), (vec![0, 1], vec![2]));
}

#[test]
fn a_function_that_is_newer_than_the_list_is_in_the_first_part() {
    let old = program(&[("main", &[1]), ("edit", &[])]);
    let new = program(&[("main", &[1, 2]), ("edit", &[]), ("new", &[3]), ("helper", &[])]);
    assert_eq!(first_part(&Plan::new(&new, &recorded(&old, &[0]))), [0, 2, 3]);
}

#[test]
fn saving_keeps_its_libraries_whether_or_not_it_ran() {
    let program = program(&[
        ("main", &[2, 1]),
        ("<motley2048::play::Store>::fork", &[2, 4]),
        ("alloc::grow", &[3]),
        ("alloc::fail", &[]),
        ("motley2048::skin::load", &[5]),
        ("toml::parse", &[]),
    ]);
    assert_eq!(first_part(&Plan::new(&program, &recorded(&program, &[0]))), [0, 1, 2, 3]);
}

#[test]
fn data_goes_with_its_users_and_shared_bytes_go_first() {
    let mut program = program(&[("main", &[1]), ("edit", &[]), ("in_table", &[])]);
    program.image = vec![1, 1, 0, 2, 2, 2, 3];
    let object = |addresses, uses| Object { addresses, uses };
    program.objects =
        vec![object(0..2, vec![]), object(3..6, vec![]), object(5..6, vec![Item::Function(2)])];
    program.functions[0].uses.push(Item::Object(2));
    program.functions[1].uses.extend([Item::Object(0), Item::Object(1)]);

    let plan = Plan::new(&program, &recorded(&program, &[0, 2]));
    assert_eq!(first_part(&plan), [0, 2]);
    // The last byte is in no object, so anything may read it.
    assert_eq!(plan.bytes, [&[Part::Rest; 5][..], &[Part::First; 2]].concat());
}
