//! Finding a shared library, and calling its three functions.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use strata_registry::{Description, Error, Variant};

use crate::wire::Request;
use crate::{ABI_VERSION, Channel, remote};

/// Why a plugin could not be loaded.
#[derive(Debug, thiserror::Error)]
#[error("plugin {}: {cause}", path.display())]
#[non_exhaustive]
pub struct LoadError {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: String,
}

impl LoadError {
    fn new(path: &Path, cause: impl Into<String>) -> Self {
        Self { path: path.to_owned(), cause: cause.into() }
    }
}

/// The file that `path` means, in full. The platform's `lib` and `.so` may be left out of its name,
/// and `-` may stand for the `_` that Cargo puts there.
pub fn locate(path: &Path) -> Result<PathBuf, LoadError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let usual = format!("{DLL_PREFIX}{}{DLL_SUFFIX}", name.replace('-', "_"));
    let spellings = [
        format!("{DLL_PREFIX}{name}{DLL_SUFFIX}"),
        format!("{name}{DLL_SUFFIX}"),
        format!("{DLL_PREFIX}{name}"),
        usual.clone(),
    ];
    let mut files = [path.to_owned()].into_iter().chain(spellings.map(|n| path.with_file_name(n)));
    match files.find(|file| file.is_file()) {
        // A bare name would send the system's loader searching other directories.
        Some(file) => file.canonicalize().map_err(|error| LoadError::new(path, error.to_string())),
        None if name.ends_with(DLL_SUFFIX) => Err(LoadError::new(path, "no such file")),
        None => Err(LoadError::new(path, format!("no such file, nor {usual} beside it"))),
    }
}

/// The variants in the plugin that `path` means to [`locate`].
///
/// This runs the plugin's code with all the rights of the process. Pass only a path that the user
/// gave, never one from a record or a network peer.
pub fn load(path: &Path) -> Result<Vec<Arc<dyn Variant>>, LoadError> {
    let path = &locate(path)?;
    let library: Arc<dyn Channel> = Arc::new(Library::open(path)?);
    let failed = |error: Error| LoadError::new(path, error.to_string());
    let reply =
        library.exchange(&Request::Describe).map_err(|cause| LoadError::new(path, cause))?;
    let descriptions: Vec<Description> = reply.map_err(failed)?;
    let checked = |description: Description| {
        description.validate().map_err(failed)?;
        Ok(remote(Arc::clone(&library), description))
    };
    descriptions.into_iter().map(checked).collect()
}

type Call = unsafe extern "C" fn(*const u8, usize, *mut usize) -> *mut u8;
type Free = unsafe extern "C" fn(*mut u8, usize);

/// A plugin's functions. The library is never unloaded, so they stay valid.
struct Library {
    path: PathBuf,
    version: u32,
    call: Call,
    free: Free,
}

impl Library {
    fn open(path: &Path) -> Result<Self, LoadError> {
        let library = load_copy(path).map_or_else(|| load_file(path), Ok)?;
        // Unloading is not safe: thread-local destructors may still point into the library.
        let library = &*Box::leak(Box::new(library));
        let missing = |name: &str| {
            let advice = "a variant exports it when built with `--cfg strata_plugin`";
            LoadError::new(path, format!("not a Strata plugin: it has no `{name}`; {advice}"))
        };

        // SAFETY: every version of the ABI gives this function this type.
        let version = unsafe { library.get::<extern "C" fn() -> u32>("strata_abi_version") };
        let version = version.map_err(|_| missing("strata_abi_version"))?();
        if !(1..=ABI_VERSION).contains(&version) {
            let cause = format!(
                "it has ABI version {version}, and this Strata loads versions 1 to {ABI_VERSION}"
            );
            return Err(LoadError::new(path, cause));
        }
        // SAFETY: the version that it declares gives the functions these types.
        let (call, free) = unsafe { (library.get("strata_call"), library.get("strata_free")) };
        Ok(Self {
            path: path.to_owned(),
            version,
            call: *call.map_err(|_| missing("strata_call"))?,
            free: *free.map_err(|_| missing("strata_free"))?,
        })
    }
}

impl Channel for Library {
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn version(&self) -> u32 {
        self.version
    }

    fn call(&self, request: &[u8], read: &mut dyn FnMut(&[u8])) -> Result<(), String> {
        let mut len = 0;
        // SAFETY: the request and `len` outlive the call.
        let bytes = unsafe { (self.call)(request.as_ptr(), request.len(), &raw mut len) };
        if bytes.is_null() {
            return Err("malformed reply: a null pointer".to_owned());
        }
        // SAFETY: the ABI has a reply be `len` readable bytes until it is freed.
        read(unsafe { std::slice::from_raw_parts(bytes, len) });
        // SAFETY: the two are as `call` gave them, and `read` cannot have kept them.
        unsafe { (self.free)(bytes, len) };
        Ok(())
    }
}

/// Loads a private copy of the file and deletes it. The system maps a library instead of reading it,
/// so a write to a loaded one would crash the process. Windows locks the file instead, so that it could
/// be neither built again nor removed.
///
/// The plugin's own directory serves where no code may run from the temporary one, or where the
/// plugin links libraries that lie beside it.
fn load_copy(path: &Path) -> Option<libloading::Library> {
    let directories = if cfg!(windows) {
        vec![windows_copies().ok()?]
    } else {
        vec![std::env::temp_dir(), path.parent()?.to_owned()]
    };
    directories.into_iter().find_map(|directory| {
        let mut copy = tempfile::NamedTempFile::with_prefix_in(".strata-", directory).ok()?;
        io::copy(&mut File::open(path).ok()?, copy.as_file_mut()).ok()?;
        load_file(&copy.into_temp_path()).ok()
    })
}

/// The directory for copies on Windows. A loaded copy cannot be deleted there, so this deletes those of
/// processes that have ended.
fn windows_copies() -> io::Result<PathBuf> {
    let directory = std::env::temp_dir().join("strata-plugin-copies");
    fs::create_dir_all(&directory)?;
    for copy in directory.read_dir()?.flatten() {
        _ = fs::remove_file(copy.path());
    }
    Ok(directory)
}

fn load_file(path: &Path) -> Result<libloading::Library, LoadError> {
    if is_cut_short(path) == Some(true) {
        return Err(LoadError::new(path, "the file is cut short; build or copy it again"));
    }
    // SAFETY: loading runs the library's code, which the user has chosen to trust.
    unsafe { libloading::Library::new(path) }.map_err(|error| {
        let cause = std::error::Error::source(&error).unwrap_or(&error);
        LoadError::new(path, format!("not a shared library that this system can load ({cause})"))
    })
}

/// Whether this is a 64-bit ELF file that ends before its section table does. The system's loader
/// would map such a file all the same, and kill the process when it touched the missing part.
fn is_cut_short(path: &Path) -> Option<bool> {
    let mut header = [0; 64];
    let mut file = File::open(path).ok()?;
    file.read_exact(&mut header).ok()?;
    let number = |at: usize, len: usize| {
        header[at..at + len].iter().rev().fold(0, |number, &byte| number << 8 | u64::from(byte))
    };
    let end = number(0x28, 8).saturating_add(number(0x3A, 2) * number(0x3C, 2));
    Some(header.starts_with(b"\x7FELF\x02\x01") && file.metadata().ok()?.len() < end)
}
