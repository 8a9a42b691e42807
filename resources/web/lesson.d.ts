// What an export works out for its page, which holds it as deflated JSON.

/** On a laptop, and on a phone. */
type Both<T> = [T, T];
/** The numbers of two pictures. */
type Pictures = Both<number>;
/** Left, top, width and height. */
type Place = [number, number, number, number];

/** It has either a listing, or sizes and pictures. */
interface Panel {
    title: string;
    description: string;
    place: Place;
    listing?: number;
    sizes: Both<[number, number]>;
    pictures: Pictures;
}

/** The verdict on one square, or on one choice. */
interface Answer {
    name: string;
    right: boolean;
    why?: string;
    pictures?: Pictures;
}

/** A rotation or reflection of a solution, and the ways on to others. */
interface SolutionImage {
    sentence: string;
    turn: { to: number; motion: Pictures[] };
    flip: { to: number; motion: Pictures[] };
}

interface Board {
    panel: number;
    /** Where its squares are, as fractions of its panel. */
    grids: Both<Place>;
    /** From the frame before. */
    motion?: Pictures[];
    /** Row by row, if the frame asks for the next move. */
    answers?: Answer[];
    /** The first is the solution itself. */
    images?: SolutionImage[];
}

interface Frame {
    sentence: string;
    panels: Panel[];
    board?: Board;
    /** For a question that no square answers. */
    choices?: Answer[];
}

interface Lesson {
    /** Pieces of markup. */
    shapes: string[];
    /** For each picture, the differences between the numbers of its shapes. */
    pictures: number[][];
    slides: Frame[][];
    words: Record<string, string>;
}

// Browsers have had this since 2023, but the checker's own library predates it.
declare const DecompressionStream: new (format: "deflate") => TransformStream<Uint8Array, Uint8Array>;
