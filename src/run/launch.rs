//! Opening a window, and what GTK needs done first.

use std::env;
use std::ffi::OsString;

use druid::{AppLauncher, Data, Size, Widget, WindowDesc};

use super::Failure;

/// The name of the environment variable that carries an argument across a restart.
fn carrier(index: usize) -> String {
    format!("ROOKBOOK_ARG_{index}")
}

/// The program's arguments, as they were before any restart.
pub fn arguments() -> Vec<OsString> {
    let carried = (1..).map_while(|index| env::var_os(carrier(index)));
    let given: Vec<OsString> = env::args_os().collect();
    match given.len() {
        1 => given.into_iter().chain(carried).collect(),
        _ => given,
    }
}

/// Gets ready to open a window, and says whether there is a display to open it on.
///
/// GTK reads the command line for itself, and complains of every flag of ours.
/// So the program starts again, with its arguments moved into the environment.
#[cfg(any(target_os = "linux", target_os = "freebsd", target_os = "openbsd"))]
pub(super) fn prepare() -> Result<bool, Failure> {
    use std::os::unix::process::CommandExt;

    if env::args_os().len() > 1 {
        let arguments = env::args_os().enumerate().skip(1);
        let error = std::process::Command::new(env::current_exe()?)
            .envs(arguments.map(|(index, argument)| (carrier(index), argument)))
            .exec();
        return Err(format!("cannot restart to open the window: {error}").into());
    }
    // Left to druid, a missing display would end the process.
    Ok(gtk::init().is_ok())
}

/// Gets ready to open a window. On this system there is always a display.
#[cfg(not(any(target_os = "linux", target_os = "freebsd", target_os = "openbsd")))]
pub(super) fn prepare() -> Result<bool, Failure> {
    Ok(true)
}

/// Why [`prepare`] found no display, in words.
pub(super) fn no_display() -> String {
    let named = |name: &str| {
        Some(format!(
            "{name}={}",
            env::var(name).ok().filter(|v| !v.is_empty())?
        ))
    };
    match named("WAYLAND_DISPLAY").or_else(|| named("DISPLAY")) {
        Some(setting) => format!("No display answers at {setting}"),
        None => "There is no display".to_owned(),
    }
}

/// Shows a widget in a window, until the window is closed.
pub(super) fn open<T: Data>(
    title: &str,
    size: Size,
    widget: impl Widget<T> + 'static,
    data: T,
) -> Result<(), Failure> {
    let window = WindowDesc::new(widget).title(title).window_size(size);
    Ok(AppLauncher::with_window(window).launch(data)?)
}
