// One WebAssembly module of Strata's: bytes go in, and bytes come out. `crates/platform` is the other side.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} strata_allocate
 * @property {(bytes: number, length: number) => void} strata_free
 * @property {(request: number, length: number, replyLength: number) => number} strata_call
 * @property {(work: number) => void} strata_resume
 */

/** The bytes of a length. */
const WORD = 4;

export class Module {
  #exports = /** @type {Exports} */ ({});

  /**
   * @param {WebAssembly.Module} code
   * @param {(id: string, request: Uint8Array) => Uint8Array | null} [askGame] Passes a request on to a game's module.
   */
  static async start(code, askGame = () => null) {
    const module = new Module();
    const strata = {
      now: () => performance.now(),
      /** @param {number} work */
      protect(work) {
        try {
          module.#exports.strata_resume(work);
        } catch {
          // A panic traps, once the module has noted its message.
        }
      },
      /** @type {(id: number, idLength: number, request: number, length: number, replyLength: number) => number} */
      ask_game(id, idLength, request, length, replyLength) {
        const reply = askGame(
          new TextDecoder().decode(module.#view(id, idLength)),
          module.#view(request, length),
        );
        if (!reply) return 0;
        const place = module.#write(reply);
        module.#word(replyLength).setUint32(0, reply.length, true);
        return place;
      },
    };
    const { exports } = await WebAssembly.instantiate(code, { strata });
    module.#exports = /** @type {Exports} */ (exports);
    return module;
  }

  /** @param {Uint8Array} request */
  call(request) {
    const { strata_allocate, strata_call, strata_free } = this.#exports;
    const [place, lengthPlace] = [this.#write(request), strata_allocate(WORD)];
    const replyPlace = strata_call(place, request.length, lengthPlace);
    const length = this.#word(lengthPlace).getUint32(0, true);
    const reply = this.#view(replyPlace, length).slice();
    strata_free(replyPlace, length);
    strata_free(lengthPlace, WORD);
    strata_free(place, request.length);
    return reply;
  }

  /** It lasts until the memory grows. An address comes as a signed number. @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
  #view(at, length) {
    return new Uint8Array(this.#exports.memory.buffer, at >>> 0, length);
  }

  /** @param {number} at */
  #word(at) {
    return new DataView(this.#exports.memory.buffer, at >>> 0, WORD);
  }

  /** @param {Uint8Array} bytes */
  #write(bytes) {
    const place = this.#exports.strata_allocate(bytes.length);
    this.#view(place, bytes.length).set(bytes);
    return place;
  }
}
