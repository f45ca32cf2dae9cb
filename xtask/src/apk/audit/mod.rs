//! Checks a built package for anything that would stop it from installing or loading on a device.

mod elf;
mod jni;
mod television;

use std::path::Path;

use anyhow::{Result, ensure};
use fs_err::{self as fs, File};
use zip::{CompressionMethod, ZipArchive};

use self::elf::Elf;
use super::{
    AppVersion, MIN_API, PackageKind, TARGET_API,
    branding::{Branding, OWN_ID, authority, is_skin_file},
    tools::AndroidTools,
};
use crate::output_of;

/// For each ABI, and apart from a published skin and the icons that are painted from it.
const MAX_BYTES: u64 = 8_000_000;

pub struct AuditedApk<'a> {
    pub apk: &'a Path,
    pub kind: PackageKind,
    pub branding: Option<&'a Branding>,
    pub debug: bool,
    pub signed: bool,
    /// An empty folder to work in.
    pub unpacked: &'a Path,
}

impl AuditedApk<'_> {
    pub fn audit(&self, tools: &AndroidTools, version: &AppVersion) -> Result<()> {
        let mut zip = ZipArchive::new(File::open(self.apk)?)?;
        zip.extract(self.unpacked)?;
        let dex = output_of(tools.command("dexdump").arg(self.unpacked.join("classes.dex")))?;
        let stored = zip.by_name("resources.arsc")?.compression() == CompressionMethod::Stored;

        let mut faults = Vec::new();
        let mut check = |what: &str, found: Vec<String>| {
            println!("  {what}: {}", if found.is_empty() { "ok" } else { "FAILED" });
            faults.extend(found);
        };
        let failure = |result: Result<String>| result.err().map(|error| error.to_string());
        if self.signed {
            let verified = output_of(tools.command("apksigner").arg("verify").arg(self.apk));
            check("signature", failure(verified).into_iter().collect());
        }
        let aligned = output_of(tools.command("zipalign").args(["-c", "4"]).arg(self.apk));
        let packed = (!stored).then(|| "resources.arsc is compressed".into());
        check("alignment", failure(aligned).into_iter().chain(packed).collect());
        check("manifest", self.manifest_faults(tools, version, &dex)?);
        let badging = output_of(tools.command("aapt2").args(["dump", "badging"]).arg(self.apk))?;
        check("television", television::faults(&badging, self.unpacked));
        if !self.debug {
            let skin = if self.branding.is_some() { skin_bytes(&mut zip)? } else { 0 };
            let bytes = fs::metadata(self.apk)?.len().saturating_sub(skin);
            let limit = MAX_BYTES * self.kind.abis().len() as u64;
            let excess = (bytes > limit).then(|| format!("{bytes} bytes, past {limit}"));
            check("size", excess.into_iter().collect());
        }
        for abi in self.kind.abis() {
            let library = self.unpacked.join(abi.library_entry());
            let mut readelf = tools.command("readelf");
            readelf.env("LC_ALL", "C").args(["--wide", "--file-header", "--segments", "--dynamic"]);
            let elf = Elf::parse(&output_of(readelf.arg("--dyn-syms").arg(&library))?);
            let (name, imports) = (abi.name(), elf.imports.len());
            check(&format!("{name}: processor, pages and dependencies"), elf.layout_faults(abi));
            check(&format!("{name}: {imports} imports at API {MIN_API}"), elf.import_faults());
            check(&format!("{name}: JNI"), jni::faults(&dex, &elf.exports, &fs::read(library)?));
        }
        ensure!(faults.is_empty(), "{}:\n{}", self.apk.display(), faults.join("\n"));
        Ok(())
    }

    fn manifest_faults(
        &self,
        tools: &AndroidTools,
        version: &AppVersion,
        dex: &str,
    ) -> Result<Vec<String>> {
        let dump =
            |what: &[&str]| output_of(tools.command("aapt2").arg("dump").args(what).arg(self.apk));
        let manifest = dump(&["xmltree", "--file", "AndroidManifest.xml"])?;
        let icon = dump(&["xmltree", "--file", "res/mipmap-anydpi-v21/icon.xml"])
            .or_else(|_| dump(&["xmltree", "--file", "res/mipmap-anydpi/icon.xml"]))?;
        let has = |attribute: &str, value: &str| {
            manifest.lines().any(|line| {
                let found = line.split_once(&format!(":{attribute}(")).map(|(_, rest)| rest);
                let found = found.and_then(|rest| rest.split_once(")=")).map(|(_, rest)| rest);
                found.and_then(|rest| rest.split(' ').next()) == Some(value)
            })
        };

        let app_id = self.branding.map_or(OWN_ID, |branding| &branding.app_id);
        let mut faults = Vec::new();
        for (attribute, value) in [
            ("authorities", format!("{:?}", authority(app_id))),
            ("minSdkVersion", MIN_API.to_string()),
            ("targetSdkVersion", TARGET_API.to_string()),
            ("versionCode", version.code(self.kind).to_string()),
            ("versionName", format!("{:?}", version.name)),
            ("extractNativeLibs", "true".into()),
            ("allowBackup", "true".into()),
            ("enableOnBackInvokedCallback", "true".into()),
            ("name", format!("{:?}", "android.intent.category.LAUNCHER")),
        ] {
            if !has(attribute, &value) {
                faults.push(format!("the manifest lacks {attribute}={value}"));
            }
        }
        for unwanted in ["uses-permission", "debuggable"] {
            if manifest.contains(unwanted) {
                faults.push(format!("the manifest has {unwanted}"));
            }
        }
        if !manifest.contains(&format!(r#"package="{app_id}""#)) {
            faults.push(format!("the package is not {app_id}"));
        }
        // Under another id, a class needs its full name.
        let prefix = if app_id == OWN_ID { ".".to_owned() } else { format!("{OWN_ID}.") };
        if !has("name", &format!(r#""{prefix}MainActivity""#)) {
            faults.push(format!("the manifest lacks the activity {prefix}MainActivity"));
        }
        for rest in manifest.split(&format!(r#":name(0x01010003)="{prefix}"#)).skip(1) {
            let class = rest.split('"').next().unwrap_or_default();
            if !dex.contains(&format!("Class descriptor  : 'Lapp/motley2048/{class};'")) {
                faults.push(format!("the manifest names .{class}, which the dex lacks"));
            }
        }
        for layer in ["adaptive-icon", "background", "foreground", "monochrome"] {
            if !icon.contains(&format!("E: {layer}")) {
                faults.push(format!("the icon lacks its {layer}"));
            }
        }
        Ok(faults)
    }
}

/// What a published skin's pack and icons take up in the package.
fn skin_bytes(zip: &mut ZipArchive<File>) -> Result<u64> {
    let mut bytes = 0;
    for index in 0..zip.len() {
        let file = zip.by_index_raw(index)?;
        if is_skin_file(file.name()) {
            bytes += file.compressed_size();
        }
    }
    Ok(bytes)
}
