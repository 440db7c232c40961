package queenslab.search;

/**
 * A solution as one search finds it.
 *
 * @param number its place in the order found, from 1
 * @param family its symmetry class, numbered by first appearance
 * @param fundamental whether it is the first of its family
 * @param step the step that announces it
 */
public record Solution(int number, Board board, int family, boolean fundamental, int step) {}
