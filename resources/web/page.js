// Moves through a lesson, and keeps the score. Every verdict and picture has been worked out already.
/* global part, Stage */

/** @typedef {{slide: number, frame: number, answered: boolean}} Position */

/**
 * @param {Frame} frame
 * @returns {Answer[] | undefined}
 */
function answersTo(frame) {
    return frame.choices || (frame.board && frame.board.answers);
}

class Player {
    /** @param {Lesson} lesson */
    constructor(lesson) {
        this.words = lesson.words;
        /** The last one is the end, with the score. */
        this.slides = [...lesson.slides, [{ sentence: "", panels: [] }]];
        this.sections = Array.from(document.querySelectorAll("section"));
        this.slideAnswers = this.sections.map((section) => part(".answer", section));
        this.stage = new Stage(lesson, (index) => this.answer(index));
        /** @type {Position} */
        this.at = { slide: 0, frame: 0, answered: false };
        /**
         * Whether each question was right first time. The browser's history keeps it over a reload.
         * @type {Record<string, boolean>}
         */
        this.results = history.state || {};
        this.image = 0;
        this.playing = 0;
    }

    /** @returns {Frame[]} */
    get frames() {
        return this.slides[this.at.slide];
    }

    /** @returns {boolean} */
    get isAtLastFrame() {
        return this.at.frame === this.frames.length - 1;
    }

    /** @returns {boolean} */
    get hasHiddenAnswer() {
        return !this.at.answered && this.slideAnswers[this.at.slide].textContent !== "";
    }

    /** @returns {Answer[] | undefined} */
    get answers() {
        return answersTo(this.frames[this.at.frame]);
    }

    /**
     * A question counts once, and one that has been seen past counts as missed.
     * @param {number} frame
     * @param {boolean} right
     */
    record(frame, right) {
        const key = `${this.at.slide}.${frame}`;
        if (answersTo(this.frames[frame]) && !(key in this.results)) this.results[key] = right;
    }

    remember() {
        const { slide, frame, answered } = this.at;
        try {
            history.replaceState(this.results, "", `#${slide + 1}${frame > 0 ? `.${frame}` : ""}${answered ? "a" : ""}`);
        } catch (error) {
            // Some browsers limit how often it is done, and the next step does it again.
        }
    }

    /**
     * @param {string} sentence
     * @param {string} tone
     */
    say(sentence, tone = "") {
        Object.assign(part("#sentence"), { textContent: sentence, className: tone });
    }

    /**
     * @param {number} slide
     * @param {number} frame
     * @param {boolean} answered
     */
    show(slide, frame, answered = false) {
        const before = this.at;
        this.at = { slide, frame, answered };
        this.image = 0;
        for (let passed = 0; passed < frame; ++passed) this.record(passed, false);
        this.remember();
        this.sections.forEach((section, index) => (section.hidden = index !== slide));
        const now = this.frames[frame];
        // On a phone the answer takes the sentence's place, so that the picture which it speaks of stays in view.
        const answer = this.slideAnswers[slide];
        this.slideAnswers.forEach((each) => (each.hidden = each !== answer || !answered));
        (this.stage.phone.matches && now.panels.length > 0 ? part("#answers") : this.sections[slide]).append(answer);
        document.body.classList.toggle("words", now.panels.length === 0);
        this.stage.show(now);
        this.say(this.answers && !now.choices ? `${now.sentence} ${this.words.tap}` : now.sentence);
        this.showControls();
        document.body.style.setProperty("--footer", `${part("footer").offsetHeight}px`);
        if (slide !== before.slide) window.scrollTo(0, 0);
        // A walk or a question brings the first card into view, unless the student has scrolled on to the others.
        const [card] = Array.from(document.querySelectorAll("figure")).sort((a, b) => Number(a.style.order) - Number(b.style.order));
        if (card && (slide === before.slide ? frame > 0 || answered : this.answers) && card.getBoundingClientRect().top > 0)
            card.scrollIntoView({ block: "nearest" });
        if (answered) answer.scrollIntoView({ block: "nearest" });

        const moved = slide === before.slide && Math.abs(frame - before.frame) === 1 && this.frames[Math.max(frame, before.frame)].board;
        if (moved && moved.motion && now.board) {
            const between = frame > before.frame ? moved.motion : [...moved.motion].reverse();
            this.stage.moveBoard([...between, now.panels[now.board.panel].pictures], 320);
        }
    }

    showControls() {
        const { slide, frame, answered } = this.at;
        const { words, frames } = this;
        const board = frames[frame].board;
        const questions = this.slides.flat().filter(answersTo).length;
        const right = Object.values(this.results).filter(Boolean).length;
        part("#score").textContent = questions ? words.score.replace("%1", String(right)).replace("%2", String(questions)) : "";
        const countings = this.sections.map((section) => section.dataset.counting || "");
        part("#counting").textContent = countings[slide];
        part("#counting").classList.toggle("new", countings.slice(0, slide).filter(Boolean).pop() !== countings[slide]);
        part("#turning").hidden = !board || !board.images;
        // No button is disabled or replaced, since it would drop the keyboard.
        part("#next").textContent = this.answers ? words.reveal : this.isAtLastFrame && this.hasHiddenAnswer ? words.showAnswer : words.next;
        part("#next").setAttribute("aria-disabled", String(slide === this.slides.length - 1));
        part("#back").setAttribute("aria-disabled", String(slide === 0 && frame === 0 && !answered));
        part("#play").setAttribute("aria-label", this.playing ? words.pause : words.play);
        part("#play").setAttribute("aria-disabled", String(Boolean(this.answers)));
        part("#play").classList.toggle("playing", this.playing !== 0);
        part("nav").classList.toggle("still", frames.length === 1);
        Object.assign(part("#scrub"), { max: frames.length - 1, value: frame });
        Object.assign(part("#progress"), { value: (slide + (frame + 1) / frames.length) / this.slides.length });
        Object.assign(part("#slides"), { selectedIndex: slide });
        if (!document.activeElement || document.activeElement.matches("[hidden] *, .still > #play, .still > #scrub"))
            part("#next").focus({ preventScroll: true });
    }

    /** The walk, then the answer, then the next slide. */
    forward() {
        const { slide, frame } = this.at;
        if (!this.isAtLastFrame) this.show(slide, frame + 1);
        else if (this.hasHiddenAnswer) this.show(slide, frame, true);
        else if (slide + 1 < this.slides.length) this.show(slide + 1, 0);
    }

    backward() {
        const { slide, frame, answered } = this.at;
        if (answered || frame > 0) this.show(slide, answered ? frame : frame - 1);
        else if (slide > 0) this.show(slide - 1, this.slides[slide - 1].length - 1);
    }

    /** @param {number} index */
    answer(index) {
        const answer = this.answers && this.answers[index];
        if (!answer) return;
        this.record(this.at.frame, answer.right);
        if (answer.right) {
            this.forward();
            return this.say(`${this.words.right} ${this.frames[this.at.frame].sentence}`, "right");
        }
        this.remember();
        this.say(answer.why || "", "wrong");
        if (answer.pictures) this.stage.moveBoard([answer.pictures], 1);
    }

    /** @param {"turn" | "flip"} how */
    turn(how) {
        const board = this.frames[this.at.frame].board;
        if (!board || !board.images) return;
        const { to, motion } = board.images[this.image][how];
        this.image = to;
        this.stage.element.children[board.panel].scrollIntoView({ block: "nearest" });
        this.stage.moveBoard(motion, 450);
        this.say(board.images[to].sentence, "turned");
    }

    pause() {
        clearInterval(this.playing);
        this.playing = 0;
        this.showControls();
    }

    /** It stops at a question, and at the end of the walk. */
    play() {
        if (this.answers) return;
        const step = () => {
            this.forward();
            if (this.isAtLastFrame || this.answers) this.pause();
        };
        this.playing = window.setInterval(step, 1100);
        if (!this.isAtLastFrame) return step();
        this.show(this.at.slide, 0);
        if (this.answers) this.pause();
    }

    /** `#4` is the fourth slide, `#4.2` two steps into it, and `#4.2a` that with its answer. */
    followAddress() {
        const [, slideText = "1", frameText = "0", answered] = /^#(\d+)(?:\.(\d+))?(a)?/.exec(location.hash) || [];
        const slide = Math.min(Math.max(Number(slideText), 1), this.slides.length) - 1;
        const hasAnswer = this.slideAnswers[slide].textContent !== "";
        this.show(slide, Math.min(Number(frameText), this.slides[slide].length - 1), Boolean(answered) && hasAnswer);
    }
}

/**
 * @param {Player} player
 * @param {(move: () => void) => () => void} pausing
 */
function listenForSwipes(player, pausing) {
    /** @type {PointerEvent | null} */
    let start = null;
    document.addEventListener("pointerdown", (event) => {
        // A finger on code or on the slider, or on a page that was pinched larger, turns no slide.
        const pans = /** @type {Element} */ (event.target).closest("pre, input") || (visualViewport && visualViewport.scale > 1.05);
        start = event.pointerType === "touch" && event.isPrimary && !pans ? event : null;
    });
    document.addEventListener("pointerup", (event) => {
        const across = start ? event.clientX - start.clientX : 0;
        if (start && Math.abs(across) > Math.max(50, 2 * Math.abs(event.clientY - start.clientY)))
            pausing(() => (across > 0 ? player.backward() : player.answers || player.forward()))();
    });
}

/** @param {Player} player */
function listen(player) {
    /** @type {(move: () => void) => () => void} */
    const pausing = (move) => () => {
        player.pause();
        move();
    };
    const forward = pausing(() => player.forward());
    const backward = pausing(() => player.backward());
    /** @type {Record<string, () => void>} */
    const keys = {
        ArrowRight: forward,
        PageDown: forward,
        " ": forward,
        ArrowLeft: backward,
        PageUp: backward,
        Home: pausing(() => player.show(0, 0)),
        End: pausing(() => player.show(player.slides.length - 1, 0)),
    };
    document.addEventListener("keydown", (event) => {
        const target = /** @type {Element} */ (event.target);
        const isForControl = event.key === " " ? target.matches("button, select")
            : event.key.startsWith("Arrow") && target.matches("pre") && target.scrollWidth > target.clientWidth;
        if (!(event.key in keys) || isForControl || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        keys[event.key]();
    });

    // The second half of a double click takes a step of a walk, but never goes past an answer or gives one away.
    part("#next").addEventListener("click", (event) => {
        if (event.detail < 2 || (player.at.frame > 0 && !player.isAtLastFrame && !player.answers)) forward();
    });
    part("#back").addEventListener("click", backward);
    part("#play").addEventListener("click", () => (player.playing ? player.pause() : player.play()));
    part("#turn").addEventListener("click", pausing(() => player.turn("turn")));
    part("#flip").addEventListener("click", pausing(() => player.turn("flip")));
    part("#again").addEventListener("click", () => {
        player.results = {};
        player.show(0, 0);
    });
    const scrub = /** @type {HTMLInputElement} */ (part("#scrub"));
    scrub.addEventListener("input", () => pausing(player.show.bind(player, player.at.slide, scrub.valueAsNumber))());
    const chooser = /** @type {HTMLSelectElement} */ (part("#slides"));
    chooser.addEventListener("change", () => pausing(player.show.bind(player, chooser.selectedIndex, 0))());
    window.addEventListener("hashchange", pausing(() => player.followAddress()));
    player.stage.phone.addEventListener("change", () => player.followAddress());
    listenForSwipes(player, pausing);
}

/** @returns {Promise<void>} */
async function start() {
    const bytes = Uint8Array.from(atob(part("#lesson").textContent || ""), (letter) => letter.charCodeAt(0));
    const player = new Player(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json());
    for (const name of ["back", "turn", "flip", "again"]) part(`#${name}`).textContent = player.words[name];
    part("#slides").setAttribute("aria-label", player.words.slide);
    part("#scrub").setAttribute("aria-label", player.words.step);
    part("#slides").append(...player.sections.map((section, index, all) =>
        new Option(`${index + 1 < all.length ? `${index + 1}. ` : ""}${part("h2", section).textContent}`)));
    listen(player);
    player.followAddress();
}

start();
