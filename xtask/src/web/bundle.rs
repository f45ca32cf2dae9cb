//! Joins the page's modules into one script, since a slow phone spends several milliseconds on each
//! file that it fetches. The site is built without Node, so this knows only the forms of `import` and
//! `export` that `web/src` uses, as Prettier writes them, and refuses any other.

use std::collections::BTreeMap;

use anyhow::{Context, Result, anyhow, bail, ensure};
use minifier::js::minify;

use super::miniquad;

const DECLARATIONS: [&str; 4] = ["const ", "class ", "function ", "async function "];

/// `modules` are sources by file name. Each becomes a function that returns its exports.
pub fn bundle(entry: &str, modules: &BTreeMap<String, String>) -> Result<String> {
    let mut bundler =
        Bundler { modules, importers: Vec::new(), done: Vec::new(), script: String::new() };
    bundler.add(entry)?;
    Ok(bundler.script)
}

struct Bundler<'a> {
    modules: &'a BTreeMap<String, String>,
    importers: Vec<&'a str>,
    done: Vec<&'a str>,
    script: String,
}

impl<'a> Bundler<'a> {
    /// Adds a module after those that it imports, and returns the variable that holds its exports.
    fn add(&mut self, name: &str) -> Result<String> {
        let (name, source) =
            self.modules.get_key_value(name).with_context(|| format!("there is no {name}"))?;
        let variable = format!("${}", name.replace(['-', '.'], "_"));
        ensure!(!self.importers.contains(&&**name), "{name} is in a circle of imports");
        if self.done.contains(&&**name) {
            return Ok(variable);
        }
        self.importers.push(name);
        let (mut body, mut exports) = (String::new(), Vec::new());
        for line in source.lines() {
            if let Some(import) = line.strip_prefix("import ") {
                body += &self.import(import).with_context(|| format!("in {name}: {line}"))?;
            } else if let Some(declaration) = line.strip_prefix("export ") {
                let rest = DECLARATIONS.iter().find_map(|start| declaration.strip_prefix(start));
                let rest = rest.with_context(|| format!("in {name}, cannot bundle: {line}"))?;
                exports.extend(rest.split([' ', '(']).next());
                body += declaration;
            } else {
                body += line;
            }
            body.push('\n');
        }
        if name != miniquad::FILE {
            body = minify(&body).map_err(|error| anyhow!("in {name}: {error}"))?.to_string();
        }
        self.done.extend(self.importers.pop());
        let exports = exports.join(",");
        self.script += &format!("const {variable}=(()=>{{{body}\nreturn{{{exports}}}}})();\n");
        Ok(variable)
    }

    fn import(&mut self, import: &str) -> Result<String> {
        let parts = import.strip_suffix("\";").and_then(|it| it.split_once(" from \"./"));
        let Some((names, file)) = parts else { bail!("it must be one line, from the same folder") };
        let pattern = match names.strip_prefix("* as ") {
            Some(all) => all.to_owned(),
            None if names.starts_with('{') => names.replace(" as ", ": "),
            None => bail!("a default import is not supported"),
        };
        Ok(format!("const {pattern} = {};", self.add(file)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundled(modules: &[(&str, &str)]) -> Result<String> {
        bundle("a.js", &modules.iter().map(|&(name, text)| (name.into(), text.into())).collect())
    }

    #[test]
    fn a_module_comes_once_and_before_its_importers() {
        let script = bundled(&[
            ("a.js", "import { f as g } from \"./b-c.js\";\r\nimport * as all from \"./b-c.js\";"),
            ("b-c.js", "export async function f() {}\nexport const N = 1;"),
            ("unused.js", "never();"),
        ]);
        assert_eq!(
            script.unwrap(),
            "const $b_c_js=(()=>{async function f(){}const N=1;\nreturn{f,N}})();\n\
            const $a_js=(()=>{const{f:g}=$b_c_js;const all=$b_c_js;\nreturn{}})();\n"
        );
    }

    #[test]
    fn what_it_would_get_wrong_is_refused() {
        for source in [
            "export let changes = 1;",
            "export default 1;",
            "import {\n  f,\n} from \"./b.js\";",
            "import b from \"./b.js\";",
            "import { f } from \"./a.js\";",
            "import { f } from \"./absent.js\";",
        ] {
            assert!(bundled(&[("a.js", source), ("b.js", "")]).is_err(), "{source}");
        }
    }
}
