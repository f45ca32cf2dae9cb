//! Builds the static site.

mod branding;
mod languages;
mod miniquad;
mod serve;
mod site;
mod split;

use std::{
    env,
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    process::Stdio,
};

use anyhow::{Context, Result, ensure};
use fs_err as fs;
use serde_json::Value;

use self::{branding::Branding, languages::Languages, split::Parts};
use crate::{
    cargo::{BuildProfile, add_target, cargo},
    dist::notices,
    files_under, output_of,
    publish::PublishedSkin,
    recreate_folder, root, write_file,
};

const TARGET: &str = "wasm32-unknown-unknown";
/// What `Effect::FetchAsset` can ask for, besides the languages.
const ASSETS: [&str; 3] = ["coach/weights.bin", "fonts/cjk-regular.otf", "fonts/cjk-bold.otf"];

#[derive(Default, clap::Args)]
pub struct WebArgs {
    #[command(flatten)]
    profile: BuildProfile,
    /// Open in this skin, and take its title, icon and colours: an id or a path
    #[arg(long)]
    skin: Option<String>,
    /// Where the site will be, for the picture in a link's preview [default: $MOTLEY_SITE]
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// Write to this new or empty folder, in place of dist/web
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Then serve the site, on localhost only
    #[arg(long)]
    serve: bool,
    /// The port to serve on; 0 takes any that is free
    #[arg(long, default_value_t = 2048, requires = "serve")]
    port: u16,
}

impl WebArgs {
    pub fn for_release(profile: BuildProfile) -> Self {
        Self { profile, ..Self::default() }
    }
}

pub fn run(args: WebArgs) -> Result<()> {
    let address = args.site.or_else(|| env::var("MOTLEY_SITE").ok().filter(|it| !it.is_empty()));
    let mut branding =
        Branding::own(address.as_deref().map(branding::folder_address).transpose()?)?;
    if let Some(out) = args.out.as_ref().filter(|out| out.exists()) {
        ensure!(fs::read_dir(out)?.next().is_none(), "{} is not empty", out.display());
    }
    let skin = args.skin.as_deref().map(PublishedSkin::prepare).transpose()?;

    let built = compile(args.profile)?;
    let web = root().join("web");
    let mut code = read_folder(&web.join("src"))?;
    code.retain(|name, _| !name.ends_with(".d.ts"));
    code.insert("miniquad.js".into(), miniquad::module(&built.miniquad)?.into_bytes());
    // The list is made for optimised code, in which fewer functions are left to match it.
    let list =
        if args.profile.debug { String::new() } else { fs::read_to_string(web.join("parts.txt"))? };
    let parts = Parts::split(&fs::read(&built.wasm)?, &list)?;
    write_file(&built.wasm.with_file_name("contents.txt"), parts.contents)?;
    code.insert(site::WASM.into(), parts.first);
    code.insert(site::REST.into(), parts.rest);
    if let Some(skin) = skin {
        branding.take_from(&skin)?;
        code.entry("style.css".into()).or_default().extend(branding::style(&skin).bytes());
        code.insert(site::SKIN.into(), skin.pack);
        if address.is_none() {
            eprintln!(
                "note: most apps show a link's picture only if --site says where the site is"
            );
        }
    }
    let mut site = site::assemble(site::SiteSources {
        page: fs::read_to_string(web.join("index.html"))?,
        worker: fs::read_to_string(web.join("sw.js"))?,
        branding,
        code,
        languages: Languages::of(read_folder(&root().join("assets/locales"))?),
        assets: ASSETS
            .into_iter()
            .map(|name| Ok((name.into(), fs::read(root().join("assets").join(name))?)))
            .collect::<Result<_>>()?,
    });

    site.insert("privacy.html".into(), fs::read(web.join("privacy.html"))?);
    site.insert(notices::FILE_NAME.into(), notices::generate(&[TARGET])?.into_bytes());

    let folder = args.out.map_or_else(|| recreate_folder(root().join("dist/web")), Ok)?;
    site.iter().try_for_each(|(name, bytes)| write_file(&folder.join(name), bytes))?;
    eprintln!("Wrote {}", folder.display());
    if args.serve {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port))
            .with_context(|| format!("cannot listen on port {}; try --port", args.port))?;
        println!("http://{}/", listener.local_addr()?);
        serve::serve(&listener, &site);
    }
    Ok(())
}

struct WasmBuild {
    wasm: PathBuf,
    /// The source folder of the miniquad crate that was linked.
    miniquad: PathBuf,
}

fn compile(profile: BuildProfile) -> Result<WasmBuild> {
    add_target(TARGET)?;
    let json = output_of(
        cargo()
            .args(["rustc", "--package", "motley2048", "--bin", "motley2048", "--target", TARGET])
            .args(profile.flags_for(TARGET)?)
            .arg("--message-format=json-render-diagnostics")
            // The split needs the symbols and the relocations.
            .args(["--", "-Cstrip=none", "-Clink-arg=--emit-relocs"])
            .stderr(Stdio::inherit()),
    )?;
    let messages = serde_json::Deserializer::from_str(&json).into_iter();
    let messages: Vec<Value> = messages.collect::<Result<_, _>>()?;
    let find = |name: &str, field: &str| {
        let mut of_target = messages.iter().filter(|message| message["target"]["name"] == name);
        let path = of_target.find_map(|message| message[field].as_str());
        path.map(PathBuf::from).with_context(|| format!("cargo did not report {name}"))
    };
    let mut miniquad = find("miniquad", "manifest_path")?;
    miniquad.pop();
    Ok(WasmBuild { wasm: find("motley2048", "executable")?, miniquad })
}

/// Skips hidden files, which editors and file managers leave behind.
fn read_folder(folder: &Path) -> Result<site::SiteFiles> {
    let visible = files_under(folder)?.into_iter().filter(|name| !name.starts_with('.'));
    visible.map(|name| Ok((name.clone(), fs::read(folder.join(name))?))).collect()
}
