// Draws the frames of a lesson.
/* exported part, Stage */

/**
 * @param {string} selector
 * @param {ParentNode} parent
 * @returns {HTMLElement}
 */
function part(selector, parent = document) {
    return /** @type {HTMLElement} */ (parent.querySelector(selector));
}

class Stage {
    /**
     * @param {Lesson} lesson
     * @param {(index: number) => void} answer
     */
    constructor(lesson, answer) {
        this.lesson = lesson;
        this.answer = answer;
        this.element = part("#stage");
        // The style sheet asks the same.
        this.phone = matchMedia("(max-width: 700px), (max-height: 480px)");
        /** @type {Frame} */
        this.frame = { sentence: "", panels: [] };
        this.animation = 0;
        // It outlasts frames, so that it keeps the keyboard from one question to the next.
        this.squares = Object.assign(document.createElement("div"), { id: "squares" });
        this.squares.addEventListener("click", (event) => event.detail < 2 && answer(this.indexOf(event.target)));
        this.squares.addEventListener("keydown", (event) => this.moveAmongSquares(event));
    }

    /** @returns {0 | 1} */
    get layout() {
        return this.phone.matches ? 1 : 0;
    }

    /**
     * @param {EventTarget | null} square
     * @returns {number}
     */
    indexOf(square) {
        return Array.from(this.squares.children).indexOf(/** @type {Element} */ (square));
    }

    /**
     * @param {number} picture
     * @returns {string}
     */
    markupOf(picture) {
        let shape = 0;
        return this.lesson.pictures[picture].map((step) => this.lesson.shapes[(shape += step)]).join("");
    }

    /** @param {Frame} frame */
    show(frame) {
        cancelAnimationFrame(this.animation);
        this.frame = frame;
        while (this.element.children.length > frame.panels.length) this.element.children[frame.panels.length].remove();
        frame.panels.forEach((panel, index) => {
            const figure = /** @type {HTMLElement} */ (this.element.children[index] ||
                this.element.appendChild(document.createElement("figure")));
            ["x", "y", "w", "h"].forEach((name, i) => figure.style.setProperty(`--${name}`, String(panel.place[i])));
            figure.style.order = String(this.rankOnAPhone(index));
            if (panel.listing === undefined) this.showPicture(figure, panel);
            else this.showListing(figure, panel.title, panel.listing);
        });
        this.offerSquares();
        this.offerChoices();
    }

    /**
     * A panel that is most of the slide comes first, and a small board at its side last, unless the board can be used.
     * @param {number} index
     * @returns {number}
     */
    rankOnAPhone(index) {
        const { panels, board } = this.frame;
        const areas = panels.map(({ place }) => place[2] * place[3]);
        const [left, , width] = panels[index].place;
        if (board && (board.answers || board.images)) return board.panel === index ? 0 : 1;
        if (board && board.panel === index && left === 0 && width < 330) return 2;
        return areas[index] > 0.6 * areas.reduce((sum, area) => sum + area) ? 0 : 1;
    }

    /**
     * @param {HTMLElement} figure
     * @param {Panel} panel
     */
    showPicture(figure, panel) {
        if (figure.className !== "picture") Object.assign(figure, { className: "picture", innerHTML: '<svg role="img"></svg>' });
        const svg = part("svg", figure);
        svg.setAttribute("viewBox", `0 0 ${panel.sizes[this.layout].join(" ")}`);
        svg.setAttribute("aria-label", `${panel.title}\n${panel.description}`);
        svg.innerHTML = this.markupOf(panel.pictures[this.layout]);
    }

    /**
     * @param {HTMLElement} figure
     * @param {string} title
     * @param {number} listing
     */
    showListing(figure, title, listing) {
        if (figure.className !== "listing")
            Object.assign(figure, { className: "listing", innerHTML: '<figcaption></figcaption><pre tabindex="0"><code></code></pre>' });
        part("figcaption", figure).textContent = title;
        part("code", figure).innerHTML = this.markupOf(listing);
        const view = part("pre", figure);
        const lines = Array.from(view.querySelectorAll("div"), (each) => String(each.textContent).length);
        figure.style.setProperty("--lines", String(Math.max(lines.length, 5)));
        figure.style.setProperty("--letters", String(Math.max(...lines, 46)));
        const line = /** @type {HTMLElement | undefined} */ (Array.from(view.querySelectorAll(".present")).pop());
        if (line && (line.offsetTop < view.scrollTop || line.offsetTop + line.offsetHeight > view.scrollTop + view.clientHeight))
            view.scrollTop = line.offsetTop - view.clientHeight / 2;
    }

    offerSquares() {
        const board = this.frame.board;
        if (!board || !board.answers) {
            if (this.squares.contains(document.activeElement)) part("#next").focus({ preventScroll: true });
            return this.squares.remove();
        }
        const answers = board.answers;
        if (this.squares.children.length !== answers.length)
            this.squares.replaceChildren(...answers.map((_, i) => Object.assign(document.createElement("button"), { tabIndex: i ? -1 : 0 })));
        answers.forEach(({ name }, i) => this.squares.children[i].setAttribute("aria-label", name));
        const [left, top, width, height] = board.grids[this.layout].map((share) => `${100 * share}%`);
        Object.assign(this.squares.style, { left, top, width, height, gridTemplateColumns: `repeat(${Math.sqrt(answers.length)}, 1fr)` });
        const figure = this.element.children[board.panel];
        if (this.squares.parentNode !== figure) figure.append(this.squares);
    }

    offerChoices() {
        if (part("#choices").contains(document.activeElement)) part("#next").focus({ preventScroll: true });
        part("#choices").replaceChildren(...(this.frame.choices || []).map(({ name }, index) => {
            const button = document.createElement("button");
            button.appendChild(document.createElement("code")).textContent = name;
            button.addEventListener("click", (event) => event.detail < 2 && this.answer(index));
            return button;
        }));
    }

    /** @param {KeyboardEvent} event */
    moveAmongSquares(event) {
        const size = Math.sqrt(this.squares.children.length);
        /** @type {Record<string, number>} */
        const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -size, ArrowDown: size };
        if (!(event.key in steps)) return;
        event.preventDefault();
        event.stopPropagation();
        const next = /** @type {HTMLElement | undefined} */ (this.squares.children[this.indexOf(event.target) + steps[event.key]]);
        if (next) next.focus();
    }

    /**
     * Shows these on the board one after another, and leaves the last.
     * @param {Pictures[]} pictures
     * @param {number} milliseconds
     */
    moveBoard(pictures, milliseconds) {
        cancelAnimationFrame(this.animation);
        if (!this.frame.board) return;
        const svg = part("svg", this.element.children[this.frame.board.panel]);
        const start = matchMedia("(prefers-reduced-motion)").matches ? -Infinity : performance.now();
        const draw = () => {
            const index = Math.min(Math.floor((performance.now() - start) / milliseconds * pictures.length), pictures.length - 1);
            svg.innerHTML = this.markupOf(pictures[index][this.layout]);
            if (index < pictures.length - 1) this.animation = requestAnimationFrame(draw);
        };
        draw();
    }
}
