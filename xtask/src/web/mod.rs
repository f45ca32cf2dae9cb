//! Builds the static site.

mod bench;
mod branding;
mod bundle;
mod compile;
mod languages;
mod miniquad;
mod record;
mod serve;
mod site;
mod split;

use std::{
    collections::BTreeMap,
    env,
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use fs_err as fs;

pub use self::{
    bench::bench,
    compile::{RUSTC_FLAGS, TARGET},
};
use self::{
    branding::Branding,
    compile::{WasmBuild, compile},
    languages::Languages,
    split::{Deferred, Parts, Program},
};
use crate::{
    cargo::BuildProfile, dist::notices, files_under, publish::PublishedSkin, recreate_folder, root,
    write_file,
};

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
    /// First play the first screen in Chromium, and list the code that it does not need in web/deferred.txt
    #[arg(long, conflicts_with = "debug")]
    record: bool,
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
    if let Some(skin) = &skin {
        branding.take_from(skin)?;
        if address.is_none() {
            eprintln!(
                "note: most apps show a link's picture only if --site says where the site is"
            );
        }
    }

    let built = compile("motley2048", args.profile)?;
    let wasm = fs::read(&built.wasm)?;
    let (program, list) = (Program::read(&wasm)?, root().join("web/deferred.txt"));
    if args.record {
        let folder = tempfile::tempdir()?;
        let parts = Parts::for_recording(&program)?;
        write_site(folder.path(), &lay_out(&built, parts, Branding::own(None)?, None)?)?;
        let ran = record::functions_run(folder.path())?;
        write_file(&list, Deferred::from_recording(&program, &ran).to_text())?;
    }
    // The list is of the functions that are left in an optimised build.
    let text = if args.profile.debug { String::new() } else { fs::read_to_string(list)? };
    let parts = Parts::split(&program, &Deferred::parse(&text))?;
    write_file(&built.wasm.with_file_name("contents.txt"), &parts.contents)?;
    let mut site = lay_out(&built, parts, branding, skin)?;
    site.insert(notices::FILE_NAME.into(), notices::generate(&[TARGET])?.into_bytes());

    let folder = args.out.map_or_else(|| recreate_folder(root().join("dist/web")), Ok)?;
    write_site(&folder, &site)?;
    eprintln!("Wrote {}", folder.display());
    if args.serve {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, args.port))
            .with_context(|| format!("cannot listen on port {}; try --port", args.port))?;
        println!("http://{}/", listener.local_addr()?);
        serve::serve(&listener, &site);
    }
    Ok(())
}

fn lay_out(
    built: &WasmBuild,
    parts: Parts,
    branding: Branding,
    skin: Option<PublishedSkin>,
) -> Result<site::SiteFiles> {
    let web = root().join("web");
    let mut code = scripts(built)?;
    code.insert("style.css".into(), fs::read(web.join("src/style.css"))?);
    code.insert(site::WASM.into(), parts.first);
    code.insert(site::REST.into(), parts.rest);
    if let Some(skin) = skin {
        code.entry("style.css".into()).or_default().extend(branding::style(&skin).bytes());
        code.insert(site::SKIN.into(), skin.pack);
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
    Ok(site)
}

/// One for the page, and one for each worker.
fn scripts(built: &WasmBuild) -> Result<site::SiteFiles> {
    let mut modules = BTreeMap::from([(miniquad::FILE.into(), miniquad::module(&built.miniquad)?)]);
    for (name, bytes) in read_folder(&root().join("web/src"))? {
        modules.insert(name, String::from_utf8(bytes)?);
    }
    let script = |name: &str| Ok((name.to_owned(), bundle::bundle(name, &modules)?.into_bytes()));
    ["main.js", "image-worker.js", "paint-worker.js"].into_iter().map(script).collect()
}

fn write_site(folder: &Path, site: &site::SiteFiles) -> Result<()> {
    site.iter().try_for_each(|(name, bytes)| write_file(&folder.join(name), bytes))
}

/// Skips hidden files, which editors and file managers leave behind.
fn read_folder(folder: &Path) -> Result<site::SiteFiles> {
    let visible = files_under(folder)?.into_iter().filter(|name| !name.starts_with('.'));
    visible.map(|name| Ok((name.clone(), fs::read(folder.join(name))?))).collect()
}
