//! Bytes that the worker writes into a module's memory.

/// Room for `len` bytes. They go back by `strata_free`, or by [`take_bytes`].
#[unsafe(no_mangle)]
extern "C" fn strata_allocate(len: usize) -> *mut u8 {
    Box::into_raw(vec![0_u8; len].into_boxed_slice()).cast()
}

/// Owns what the worker has written.
///
/// # Safety
///
/// `bytes` came from `strata_allocate(len)`, and is not used again.
pub unsafe fn take_bytes(bytes: *mut u8, len: usize) -> Box<[u8]> {
    // SAFETY: `strata_allocate` made it from a boxed slice of this length.
    unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(bytes, len)) }
}

/// Makes this crate a module that the worker can call as it does a plugin. `$answer` is a `fn(&[u8]) -> Vec<u8>`.
#[macro_export]
macro_rules! export_call {
    ($answer:path) => {
        #[allow(unsafe_code)]
        const _: () = {
            #[unsafe(no_mangle)]
            unsafe extern "C" fn strata_call(
                request: *const u8,
                request_len: usize,
                reply_len: *mut usize,
            ) -> *mut u8 {
                // SAFETY: the worker has written so many bytes there.
                let request = unsafe { ::std::slice::from_raw_parts(request, request_len) };
                let reply = $answer(request).into_boxed_slice();
                // SAFETY: the worker has allocated the place.
                unsafe { reply_len.write_unaligned(reply.len()) };
                Box::into_raw(reply).cast()
            }

            #[unsafe(no_mangle)]
            unsafe extern "C" fn strata_free(bytes: *mut u8, len: usize) {
                // SAFETY: the worker passes each allocation or reply once, and both are boxed slices.
                drop(unsafe { $crate::take_bytes(bytes, len) });
            }
        };
    };
}
